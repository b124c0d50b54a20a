import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Reversal } from '../../platform/payments/payments.ts';

/** News of one refund comes in any order, so once it has failed it stays failed. Failing reopens a settled one. */
export async function recordReversal(ctx: Context, reversal: Reversal): Promise<void> {
  await ctx.db
    .insertInto('paymentReversals')
    .values({ ...reversal, createdAt: ctx.now })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        failed: sql`payment_reversals.failed or excluded.failed`,
        settled: sql`payment_reversals.settled and (payment_reversals.failed or not excluded.failed)`,
      }),
    )
    .execute();
}

/** Those that are not settled. */
export function listReversals(ctx: Context, paymentId: string): Promise<Reversal[]> {
  return ctx.db
    .selectFrom('paymentReversals')
    .selectAll()
    .where('paymentId', '=', paymentId)
    .where('settled', '=', false)
    .orderBy('kind')
    .execute();
}

/** Credit is used oldest purchase first, and what is frozen is not used. */
export async function unusedCredit(
  ctx: Context,
  recharge: { id: string; parentId: string },
  consumed: number,
): Promise<number> {
  const purchases = await ctx.db
    .selectFrom('recharges')
    .selectAll()
    .where('parentId', '=', recharge.parentId)
    .where('status', '=', 'COMPLETED')
    .orderBy('completedAt')
    .orderBy('id')
    .execute();
  let toCover = consumed;
  for (const { id, paidCredit, giftCredit, frozenCredit, removedCredit } of purchases) {
    const usable = paidCredit + giftCredit - frozenCredit - removedCredit;
    if (id === recharge.id) return Math.max(0, usable - toCover);
    toCover = Math.max(0, toCover - usable);
  }
  return 0;
}

export async function markReversed(
  ctx: Context,
  id: string,
  flag: 'REFUNDED' | 'DISPUTED' | 'REFUND_FAILED',
  frozenCredit: number,
): Promise<void> {
  await ctx.db.updateTable('recharges').set({ flag, frozenCredit }).where('id', '=', id).execute();
}
