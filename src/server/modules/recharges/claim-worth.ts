// What the money of a direct payment buys.
import type { Context } from '../../platform/context.ts';
import { selectUnsettled } from './checkouts.ts';
import { orderedCouponOf } from './claims.ts';
import type { RechargeRow } from './recharges.ts';

export interface Worth {
  paidCredit: number;
  giftCredit: number;
  /** The amount that buys exactly what was ordered. */
  due: number;
  isCouponLost: boolean;
}

/**
 * What an amount that arrived buys: lessons in proportion, at the order's price. The coupon counts at its value unless
 * it is lost, and the gift never grows. `rivalGivesWay` is for a claim not made yet, which would close the checkout
 * that holds the coupon.
 */
export async function worthOf(
  ctx: Context,
  recharge: RechargeRow,
  arrived: number,
  { rivalGivesWay = false } = {},
): Promise<Worth> {
  const isCouponLost = await hasLostCoupon(ctx, recharge, rivalGivesWay);
  const price = recharge.paid + (recharge.couponValue ?? 0);
  const due = isCouponLost ? price : recharge.paid;
  const share = (credit: number): number => Math.floor((credit * (arrived + price - due)) / price);
  const giftCredit = Math.min(recharge.giftCredit, share(recharge.giftCredit));
  return { paidCredit: share(recharge.paidCredit), giftCredit, due, isCouponLost };
}

/** Another unsettled recharge that has this one's coupon. */
export async function findRivalForCoupon(ctx: Context, recharge: RechargeRow): Promise<RechargeRow | undefined> {
  const couponId = orderedCouponOf(recharge);
  if (!couponId) return undefined;
  return selectUnsettled(ctx).where('couponId', '=', couponId).where('id', '<>', recharge.id).executeTakeFirst();
}

/** A checkout that ends gives its coupon back, which may then be spent, or held by another. */
async function hasLostCoupon(ctx: Context, recharge: RechargeRow, rivalGivesWay: boolean): Promise<boolean> {
  const couponId = orderedCouponOf(recharge);
  if (!couponId || recharge.completedAt) return false;
  const coupon = ctx.db.selectFrom('acquiredCoupons').select('usedAt').where('id', '=', couponId);
  const { usedAt } = await coupon.executeTakeFirstOrThrow();
  return usedAt !== null || (!rivalGivesWay && (await findRivalForCoupon(ctx, recharge)) !== undefined);
}
