import type { Books } from '../../src/contract/api.ts';
import { asOwner } from '../requests.ts';
import { costOf } from './measures.ts';

export const monthlyBooks = costOf('The monthly books', async ({ call }) => {
  const { months } = await call<Books>(asOwner('GET', '/console/books'));
  const statements = months.flatMap((month) => month.statements);
  if (statements.some(({ difference }) => difference !== 0) || !statements.at(-1)?.owedAtEnd)
    throw new Error('The books do not add up.');
});

export const paymentsCsv = costOf('Every payment, as CSV', async ({ call, families }) => {
  const { csv } = await call<{ csv: string }>(asOwner('POST', '/console/payment/csv', {}));
  if (csv.split('\n').length < families) throw new Error('Payments are missing.');
});
