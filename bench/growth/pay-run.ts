import type { PayStatement } from '../../src/contract/api.ts';
import { addMonths } from '../../src/contract/pay.ts';
import { FAMILIES_PER_TEACHER, idOf } from '../population.ts';
import { asOwner } from '../requests.ts';
import { costOf, type RunningSchool } from './measures.ts';

const monthsAgo = (count: number): string => addMonths(new Date().toISOString().slice(0, 7), -count);

/** What an owner does for last month: look at the totals, close it, and fetch every line and the CSV. */
export const PAY_RUN = costOf(
  'A pay run',
  async ({ call, families }) => {
    const month = monthsAgo(1);
    await call(asOwner('GET', `/console/pay/summary?month=${month}`));
    await call(asOwner('PUT', '/console/pay/close', { month }));
    const statements = await call<PayStatement[]>(asOwner('GET', `/console/pay?month=${month}`));
    await call(asOwner('GET', `/console/pay/csv?month=${month}`));
    const lines = statements.flatMap((statement) => statement.lines).length;
    if (lines < families * 3) throw new Error(`The pay run has only ${lines} lines.`);
  },
  { prepare: setRatesAndCloseEarlierMonths },
);

/** The run then also looks through those months for corrections. */
async function setRatesAndCloseEarlierMonths({ call, families }: RunningSchool): Promise<void> {
  const terms = { firstDate: '2000-01-01', currency: 'GBP', oneToOne: 9.5, group: 12, trial: 6 };
  for (let number = 0; number < families / FAMILIES_PER_TEACHER; number++) {
    const teacherId = idOf('teacher', number);
    await call(asOwner('POST', '/console/teacher/payRate', { ...terms, teacherId, requestId: teacherId }));
  }
  for (let count = 7; count > 1; count--) await call(asOwner('PUT', '/console/pay/close', { month: monthsAgo(count) }));
}
