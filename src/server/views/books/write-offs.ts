import type { PaymentEntry } from '../../../contract/api.ts';
import type { Currency } from '../../../contract/enums.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { after } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { readHistories, type History } from './histories.ts';
import { holdingsBefore } from './holdings.ts';
import { priceOfUse } from './tally.ts';

type Worth = PaymentEntry['writtenOff'];

/** What each write-off of these families was worth when it was made, by the id of its entry. */
export async function priceWriteOffs({ db }: Context, parentIds: string[]): Promise<Map<string, Worth>> {
  const worths = new Map<string, Worth>();
  if (parentIds.length === 0) return worths;
  const entries = await db
    .selectFrom('moneyEntries')
    .select(['id', 'parentId', 'credit', 'createdAt'])
    .where('kind', '=', 'WRITE_OFF')
    .where((eb) => eb('parentId', '=', eb.fn.any(eb.val(parentIds))))
    .orderBy('id')
    .execute();

  for await (const history of readHistories(db, [], parentIds)) {
    const unmatched = new Set(entries.filter(({ parentId }) => parentId === history.parentId));
    for (const [index, { at, credit }] of history.debits.entries()) {
      // An entry and its debit are written together, and share only their instant and their credit.
      const entry = [...unmatched].find((each) => each.createdAt.getTime() === at.getTime() && each.credit === -credit);
      if (!entry) continue;
      unmatched.delete(entry);
      worths.set(entry.id, priceDebit(history, index, at));
    }
  }
  return worths;
}

function priceDebit(history: History, index: number, at: Date): Worth {
  const totals = new Map<Currency, number>();
  for (const { purchase, debited } of holdingsBefore(history, 0, after(at, 1))) {
    const cents = debited[index] ? priceOfUse(purchase, debited[index]) : 0;
    if (cents > 0) totals.set(purchase.currency, (totals.get(purchase.currency) ?? 0) + cents);
  }
  return [...totals].map(([currency, cents]) => ({ currency, amount: fromHundredths(cents) }));
}
