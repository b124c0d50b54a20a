// A claim is a parent's word that she has paid the school directly. It is kept on its recharge.
import { CLAIM_HOLD_DAYS, type ClaimStatus, type DirectMethod } from '../../../contract/direct-payment.ts';
import { before, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { getRecharge, updateRecharge, type RechargeRow } from './recharges.ts';

export type DirectRecharge = RechargeRow & { reference: string };

export function claimStatusOf(recharge: RechargeRow): ClaimStatus | null {
  if (recharge.provider !== 'DIRECT' || !recharge.checkoutId) return null;
  if (!recharge.claimedAt) return 'UNCLAIMED';
  if (recharge.status === 'CREATED') return 'WAITING';
  return recharge.completedAt ? 'CONFIRMED' : 'DECLINED';
}

export async function getDirectRecharge(ctx: Context, id: string, parentId: string): Promise<DirectRecharge> {
  const recharge = await getRecharge(ctx, id, parentId);
  if (recharge.provider !== 'DIRECT' || !recharge.checkoutId) throw new Refusal('NOT_A_DIRECT_PAYMENT');
  return { ...recharge, reference: recharge.checkoutId };
}

export function refuseUnlessWaiting(recharge: RechargeRow): void {
  const status = claimStatusOf(recharge);
  if (status !== 'WAITING') throw new Refusal(status === 'UNCLAIMED' ? 'CLAIM_NOT_MADE' : 'CLAIM_DECIDED');
}

/** The waiting claims of one family, or of the whole school, oldest first. */
export function selectWaitingClaims({ db }: Pick<Context, 'db'>, parentId?: string) {
  const claims = db
    .selectFrom('recharges')
    .selectAll('recharges')
    .select('checkoutId as reference')
    .where('status', '=', 'CREATED')
    .where('claimedAt', 'is not', null)
    .$narrowType<{ claimedAt: Date; reference: string }>()
    .orderBy('claimedAt')
    .orderBy('recharges.id');
  return parentId ? claims.where('recharges.parentId', '=', parentId) : claims;
}

/** The claims for which picked times are still held. */
export function listHoldingClaims(ctx: Context): Promise<{ parentId: string; claimedAt: Date }[]> {
  return selectWaitingClaims(ctx)
    .where('claimedAt', '>', before(ctx.now, CLAIM_HOLD_DAYS * DAY))
    .execute();
}

/** The family's payments that staff have recorded or confirmed since this one was ordered. */
export function listCreditedSince(ctx: Context, { parentId, createdAt }: RechargeRow): Promise<RechargeRow[]> {
  return ctx.db
    .selectFrom('recharges')
    .selectAll()
    .where('parentId', '=', parentId)
    .where('status', '=', 'COMPLETED')
    .where('completedAt', '>=', createdAt)
    .where('paid', '>', 0)
    .where((eb) => eb.or([eb('type', '=', 'STAFF'), eb('provider', '=', 'DIRECT')]))
    .orderBy('completedAt')
    .execute();
}

/** The coupon that was taken off a recharge's amount, whether or not the recharge still holds it. */
export function orderedCouponOf({ couponId, yieldedCouponId }: RechargeRow): string | null {
  return couponId ?? yieldedCouponId;
}

/**
 * A claimed recharge is pending, so a new checkout leaves it alone. A coupon that another recharge has taken is kept in
 * `yieldedCouponId`, since it may be free again when staff confirm.
 */
export function markClaimed(
  ctx: Context,
  recharge: RechargeRow,
  { method, isCouponLost }: { method: DirectMethod | null; isCouponLost: boolean },
): Promise<void> {
  const couponId = orderedCouponOf(recharge);
  return updateRecharge(ctx, recharge.id, {
    ...{ status: 'CREATED', pending: true, setAside: false, voidedAt: null, claimedAt: ctx.now, method },
    couponId: isCouponLost ? null : couponId,
    yieldedCouponId: isCouponLost ? couponId : null,
  });
}

export function markWithdrawn(ctx: Context, id: string): Promise<void> {
  return updateRecharge(ctx, id, {
    status: 'VOIDED',
    pending: false,
    voidedAt: ctx.now,
    claimedAt: null,
    method: null,
  });
}

export function markDeclined(ctx: Context, id: string, reason: string): Promise<void> {
  return updateRecharge(ctx, id, { status: 'VOIDED', pending: false, voidedAt: ctx.now, remark: reason });
}

/** The books show what arrived and what it bought, in place of what was ordered. */
export function recordArrival(
  ctx: Context,
  recharge: RechargeRow,
  arrival: Pick<RechargeRow, 'paid' | 'paidCredit' | 'giftCredit' | 'asOrdered'>,
  { isCouponLost }: { isCouponLost: boolean },
): Promise<void> {
  const coupon = isCouponLost
    ? { couponId: null, couponName: null, couponValue: null }
    : { couponId: orderedCouponOf(recharge) };
  return updateRecharge(ctx, recharge.id, { ...arrival, ...coupon, yieldedCouponId: null });
}

export function attachScreenshot(ctx: Context, id: string, screenshotId: string): Promise<void> {
  return updateRecharge(ctx, id, { screenshotId });
}
