// Recharges that are neither completed nor voided: a checkout that is open or set aside, or a pending payment.
import type { Context } from '../../platform/context.ts';
import { after, MINUTE } from '../../platform/clock.ts';
import { checkoutLifeMinutes } from '../../platform/payments/lifetime.ts';
import type { Checkout, OpenedCheckout } from '../../platform/payments/payments.ts';
import type { RechargeRow } from './recharges.ts';

export function findOpenCheckout(ctx: Context, parentId: string): Promise<RechargeRow | undefined> {
  return selectUnsettled(ctx).where('parentId', '=', parentId).where('pending', '=', false).executeTakeFirst();
}

/** The checkout that was set aside with this coupon, if there is one. */
export async function findCouponHolder(
  ctx: Context,
  parentId: string,
  couponId: string | undefined,
): Promise<RechargeRow | undefined> {
  if (!couponId) return undefined;
  return selectUnsettled(ctx)
    .where('parentId', '=', parentId)
    .where('couponId', '=', couponId)
    .where('setAside', '=', true)
    .executeTakeFirst();
}

/** Whether a checkout is open or set aside. A pending payment is neither, since it has been made. */
export function isUnpaid({ status, pending, setAside }: RechargeRow): boolean {
  return status === 'CREATED' && (!pending || setAside);
}

/** The family's checkouts with a coupon that are unpaid, as `isUnpaid` defines it. */
export function listUnpaidWithCoupon(ctx: Context, parentId: string): Promise<RechargeRow[]> {
  return selectUnsettled(ctx)
    .where('parentId', '=', parentId)
    .where('couponId', 'is not', null)
    .where((eb) => eb.or([eb('pending', '=', false), eb('setAside', '=', true)]))
    .orderBy('createdAt')
    .execute();
}

/** A recharge as its provider's adapter needs it. Undefined until it has a payment page. */
export function checkoutOf(ctx: Context, recharge: RechargeRow): Checkout | undefined {
  const { id: rechargeId, provider, checkoutId, paid: amount, currency } = recharge;
  if (!provider || !checkoutId) return undefined;
  // A recharge from before the column `payable_until` has no stored end.
  const payableUntil = recharge.payableUntil ?? after(recharge.createdAt, checkoutLifeMinutes(ctx) * MINUTE);
  return { rechargeId, provider, checkoutId, amount, currency, payableUntil, data: recharge.checkoutData ?? {} };
}

/** Leaves out flagged recharges, which staff must settle. */
export function listUnsettledRecharges(ctx: Context): Promise<RechargeRow[]> {
  return selectUnsettled(ctx).where('flag', 'is', null).orderBy('createdAt').execute();
}

/** Returns false if a newer checkout voided the recharge meanwhile. */
export async function attachCheckout(ctx: Context, id: string, opened: OpenedCheckout): Promise<boolean> {
  const { checkoutId, url: checkoutUrl, payableUntil, data: checkoutData = null } = opened;
  const attaching = updateUnsettled(ctx, id).set({ checkoutId, checkoutUrl, payableUntil, checkoutData });
  return (await attaching.executeTakeFirst()).numUpdatedRows > 0;
}

/** A pending recharge keeps its coupon, and no longer blocks another checkout. */
export async function markPending(ctx: Context, id: string): Promise<void> {
  await updateUnsettled(ctx, id).set({ pending: true, setAside: false }).execute();
}

/**
 * For a checkout that its provider could not close. It is treated like a pending payment, though nothing has been paid.
 */
export async function setAside(ctx: Context, id: string): Promise<void> {
  await updateUnsettled(ctx, id).where('pending', '=', false).set({ pending: true, setAside: true }).execute();
}

/** Returns false if the recharge was already completed or voided, or has just been claimed. */
export async function markVoided(ctx: Context, id: string): Promise<boolean> {
  const voiding = updateUnsettled(ctx, id)
    .where('claimedAt', 'is', null)
    .set({ status: 'VOIDED', pending: false, voidedAt: ctx.now });
  return (await voiding.executeTakeFirst()).numUpdatedRows > 0;
}

/** Voids a checkout that its provider does not know. An earlier flag is kept, since it says that money did arrive. */
export async function voidUnknown(ctx: Context, id: string): Promise<void> {
  await updateUnsettled(ctx, id)
    .where('flag', 'is', null)
    .set({ status: 'VOIDED', pending: false, voidedAt: ctx.now, flag: 'UNKNOWN_TO_PROVIDER' })
    .execute();
}

/** Voids it only if it still has no payment page, since then nobody can have paid. */
export async function voidUnopened(ctx: Context, id: string): Promise<void> {
  await updateUnsettled(ctx, id).where('checkoutId', 'is', null).set({ status: 'VOIDED', voidedAt: ctx.now }).execute();
}

/** The recharges that are neither completed nor voided. */
export function selectUnsettled(ctx: Context) {
  return ctx.db.selectFrom('recharges').selectAll().where('status', '=', 'CREATED');
}

function updateUnsettled(ctx: Context, id: string) {
  return ctx.db.updateTable('recharges').where('id', '=', id).where('status', '=', 'CREATED');
}

/** Counts the unfinished checkouts of all families. */
export async function countUnfinishedCheckouts(ctx: Context): Promise<number> {
  return (await ctx.db.selectFrom('recharges').select('id').where('status', '=', 'CREATED').execute()).length;
}
