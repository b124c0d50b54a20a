import { listLines, storeLines } from '../../modules/pay/lines.ts';
import { getPayMonth, lockPay, markClosed } from '../../modules/pay/months.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';

/** Locks no lesson: an outcome recorded meanwhile is paid in this month or the next, never in both. */
export function closePayMonth(ctx: Context, name: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockPay(tx);
    const month = await getPayMonth(tx, name);
    if (month.closedAt) return;
    if (month.endsAt > tx.now) throw new Refusal('PAY_MONTH_NOT_OVER');

    await markClosed(tx, month);
    for (const { id } of await tx.db.selectFrom('teachers').select('id').execute())
      await storeLines(tx, name, id, await listLines(tx, month, id));
  });
}
