import type { Context } from '../../platform/context.ts';
import { takeBackCredit } from '../credits/ledger.ts';

/**
 * Takes back credit that a recharge gave, once for each `cause`. The caller first frees that much, by unfreezing it or
 * withdrawing lessons.
 */
export async function removeCredit(
  ctx: Context,
  { id, parentId }: { id: string; parentId: string },
  amount: number,
  cause: string,
  remark?: string,
): Promise<void> {
  if (!(await takeBackCredit(ctx, { parentId, rechargeId: id, amount, cause, remark }))) return;
  await ctx.db
    .updateTable('recharges')
    .set((eb) => ({ removedCredit: eb('removedCredit', '+', amount) }))
    .where('id', '=', id)
    .execute();
}
