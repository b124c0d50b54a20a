// The preview of `close-checkout.ts`: which coupons a new checkout, or a claim, could not take from another checkout.
import { listUsableCoupons, type CouponRow } from '../../modules/coupons/coupons.ts';
import { checkoutOf, isUnpaid, listUnpaidWithCoupon } from '../../modules/recharges/checkouts.ts';
import { findRivalForCoupon } from '../../modules/recharges/claim-worth.ts';
import type { RechargeRow } from '../../modules/recharges/recharges.ts';
import type { Context } from '../../platform/context.ts';
import { inTime } from '../../platform/payments/deadline.ts';
import { providerOf } from '../../platform/payments/providers.ts';

/** Short, because the Add Funds screen waits for this answer. */
const PREVIEW_TIMEOUT_MS = 4000;

export async function listFreeCoupons(ctx: Context, parentId: string, price: number): Promise<CouponRow[]> {
  const held = new Set((await listCouponHolders(ctx, parentId)).map(({ couponId }) => couponId));
  return (await listUsableCoupons(ctx, parentId, price)).filter(({ id }) => !held.has(id));
}

/** The family's checkouts that have a coupon and that their providers could not close now. */
export async function listCouponHolders(ctx: Context, parentId: string): Promise<RechargeRow[]> {
  const unpaid = await listUnpaidWithCoupon(ctx, parentId);
  const fates = await Promise.all(unpaid.map((recharge) => foreseeClosing(ctx, recharge)));
  return unpaid.filter((_, index) => fates[index] === 'stays');
}

/** Whether claiming this direct payment now would close the rival: the other checkout that has its coupon. */
export async function wouldRivalGiveWay(ctx: Context, recharge: RechargeRow): Promise<boolean> {
  const rival = recharge.claimedAt ? undefined : await findRivalForCoupon(ctx, recharge);
  return rival !== undefined && isUnpaid(rival) && (await foreseeClosing(ctx, rival)) === 'ends';
}

async function foreseeClosing(ctx: Context, recharge: RechargeRow): Promise<'ends' | 'paid' | 'stays'> {
  const [payments, checkout] = [providerOf(ctx, recharge), checkoutOf(ctx, recharge)];
  if (!checkout) return 'ends';
  if (!payments) return 'stays';
  // A failure is ignored here, since it has already raised a warning.
  const report = await inTime(payments.query(ctx, checkout), PREVIEW_TIMEOUT_MS).catch(() => undefined);
  if (!report || report.state === 'unknown' || report.state === 'pending') return 'stays';
  if (report.state === 'paid') return 'paid';
  return report.unclosable ? 'stays' : 'ends';
}
