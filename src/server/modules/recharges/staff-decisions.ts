import type { Context } from '../../platform/context.ts';
import { setFrozenCredit } from './frozen-credit.ts';
import { updateRecharge, type RechargeRow } from './recharges.ts';

/** The caller unfreezes as much credit on the account. */
export async function clearFlag(ctx: Context, id: string): Promise<void> {
  await updateRecharge(ctx, id, { flag: null });
  await setFrozenCredit(ctx, id, 0);
}

/**
 * Books a recharge at what arrived. In another currency it drops the coupon's value, so that a receipt never sums two
 * currencies.
 */
export function reprice(
  ctx: Context,
  recharge: RechargeRow,
  price: Pick<RechargeRow, 'paid' | 'currency'>,
): Promise<void> {
  return updateRecharge(ctx, recharge.id, {
    ...price,
    ...(price.currency !== recharge.currency && { couponValue: null }),
  });
}

export function voidCompleted(ctx: Context, id: string): Promise<void> {
  return updateRecharge(ctx, id, { status: 'VOIDED', voidedAt: ctx.now });
}

/** Marks the reversals as settled, so that a repeated provider event changes nothing. */
export async function settleReversals(
  ctx: Context,
  { paymentId }: RechargeRow,
  { onlyFailed = false } = {},
): Promise<void> {
  await ctx.db
    .updateTable('paymentReversals')
    .set({ settled: true })
    .where('paymentId', '=', paymentId)
    .$if(onlyFailed, (all) => all.where('failed', '=', true))
    .execute();
}

/** Whether a refund of the recharge is asked for or paid. One that was declined or withdrawn does not count. */
export async function hasRefund(ctx: Context, rechargeId: string): Promise<boolean> {
  const part = await ctx.db
    .selectFrom('refundParts')
    .select('id')
    .where('rechargeId', '=', rechargeId)
    .where('status', '<>', 'RELEASED')
    .executeTakeFirst();
  return part !== undefined;
}
