import {
  checkoutOf,
  findCouponHolder,
  findOpenCheckout,
  setAside,
  voidUnopened,
} from '../../modules/recharges/checkouts.ts';
import { getRecharge, type RechargeRow } from '../../modules/recharges/recharges.ts';
import type { Context } from '../../platform/context.ts';
import type { CheckoutReport, Payments } from '../../platform/payments/payments.ts';
import { providerOf } from '../../platform/payments/providers.ts';
import { Refusal } from '../../platform/refusal.ts';
import { applyReport } from './reconcile.ts';

/**
 * A checkout ends only when its provider confirms that, since its page may be open in another tab. If it was paid, it
 * is completed.
 */
export async function cancelCheckout(ctx: Context, parentId: string, id: string): Promise<void> {
  const recharge = await getRecharge(ctx, id, parentId);
  if (recharge.status !== 'CREATED') return;
  if (recharge.claimedAt) throw new Refusal('CLAIM_WAITING');
  if ((await closeCheckout(ctx, recharge)) === 'silent') throw new Refusal('PAYMENT_UNAVAILABLE');
  if ((await getRecharge(ctx, id)).status === 'CREATED') throw new Refusal('CHECKOUT_NOT_CLOSED');
}

/**
 * Closes the open checkout before a new one with `next`. Another provider's outage must not stop the parent from
 * paying.
 */
export async function closeOpenCheckout(ctx: Context, parentId: string, next: Payments): Promise<void> {
  const open = await findOpenCheckout(ctx, parentId);
  if (!open) return;
  const state = await closeCheckout(ctx, open);
  if (state === 'paid') throw new Refusal('PREVIOUS_CHECKOUT_PAID', { rechargeId: open.id });
  if (state !== 'silent') return;
  if (providerOf(ctx, open) === next) throw new Refusal('PAYMENT_UNAVAILABLE');
  await setAside(ctx, open.id);
}

/** Tries again to close a checkout that was set aside with this coupon. */
export async function reclaimCoupon(ctx: Context, parentId: string, couponId: string | undefined): Promise<void> {
  const holder = await findCouponHolder(ctx, parentId, couponId);
  if (holder && (await closeCheckout(ctx, holder)) === 'paid')
    throw new Refusal('PREVIOUS_CHECKOUT_PAID', { rechargeId: holder.id });
  await refuseHeldCoupon(ctx, parentId, couponId);
}

export async function refuseHeldCoupon(ctx: Context, parentId: string, couponId: string | undefined): Promise<void> {
  const holder = await findCouponHolder(ctx, parentId, couponId);
  if (holder) throw new Refusal('COUPON_HELD', { rechargeId: holder.id, provider: holder.provider });
}

/** A checkout that may still be paid is set aside, with its coupon. `silent` means an outage, and changes nothing. */
export async function closeCheckout(ctx: Context, recharge: RechargeRow): Promise<CheckoutReport['state'] | 'silent'> {
  const checkout = checkoutOf(ctx, recharge);
  if (!checkout) {
    await voidUnopened(ctx, recharge.id);
    return 'expired';
  }

  let report: CheckoutReport;
  try {
    report = (await providerOf(ctx, recharge)?.close(ctx, checkout)) ?? { state: 'unknown' };
  } catch (error) {
    ctx.log.error({ err: error }, 'The payment provider failed');
    return 'silent';
  }
  await applyReport(ctx, recharge, report);
  if (report.state === 'open' || report.state === 'unknown') await setAside(ctx, recharge.id);
  return report.state;
}
