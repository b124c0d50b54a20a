import type { Context } from '../../platform/context.ts';
import { tellOfPayment } from '../../modules/notices/tell-of-payment.ts';
import { checkoutOf, markPending, markVoided, voidUnknown, voidUnopened } from '../../modules/recharges/checkouts.ts';
import type { RechargeRow } from '../../modules/recharges/recharges.ts';
import { before, MINUTE } from '../../platform/clock.ts';
import { transact } from '../../platform/database/transaction.ts';
import type { CheckoutReport } from '../../platform/payments/payments.ts';
import { providerOf } from '../../platform/payments/providers.ts';
import { completeRecharge } from './complete-recharge.ts';
import { freezeIfReversed } from './freeze-reversed.ts';

/** A checkout with no payment page after this long was cut short by a crash. */
const OPENING_TIME = 5 * MINUTE;

/** Asks the provider how an unsettled recharge stands, so that a lost message loses no payment. */
export async function reconcile(ctx: Context, recharge: RechargeRow): Promise<void> {
  // A claim waits for staff, however long they take.
  if (recharge.status !== 'CREATED' || recharge.claimedAt) return;
  const checkout = checkoutOf(ctx, recharge);
  if (checkout)
    await applyReport(ctx, recharge, (await providerOf(ctx, recharge)?.query(ctx, checkout)) ?? { state: 'unknown' });
  else if (recharge.createdAt < before(ctx.now, OPENING_TIME)) await voidUnopened(ctx, recharge.id);
}

/** For a screen: if the provider is down, the recharge is shown as stored, and the timed task asks again. */
export function reconcileIfAble(ctx: Context, recharge: RechargeRow): Promise<void> {
  return reconcile(ctx, recharge).catch((error: unknown) =>
    ctx.log.error({ err: error }, 'A recharge could not be checked'),
  );
}

/** Only the provider's report completes or voids a recharge that has a payment page. */
export async function applyReport(ctx: Context, recharge: RechargeRow, report: CheckoutReport): Promise<void> {
  if (report.state === 'paid') {
    await completeRecharge(ctx, recharge, report);
    // After the commit, so that either this or a concurrent refund event sees the other.
    await freezeIfReversed(ctx, recharge);
  } else if (report.state === 'pending') await markPending(ctx, recharge.id);
  else if (report.state === 'unknown') await voidUnknownIfOverdue(ctx, recharge);
  else if (report.state === 'failed') await voidFailed(ctx, recharge);
  else if (report.state === 'expired') await markVoided(ctx, recharge.id);
}

/**
 * Voids the recharge and tells the parent, since a delayed payment fails days after she left the page believing it
 * paid.
 */
function voidFailed(ctx: Context, recharge: RechargeRow): Promise<void> {
  return transact(ctx, async (tx) => {
    if (await markVoided(tx, recharge.id))
      await tellOfPayment(tx, recharge, { kind: 'PAYMENT_VOIDED', event: 'PAYMENT_FAILED' });
  });
}

/**
 * For a checkout that its provider does not know. Waits while its page can still be paid, in case the former account's
 * key is restored. After that, only staff can find out whether it was paid.
 */
async function voidUnknownIfOverdue(ctx: Context, recharge: RechargeRow): Promise<void> {
  const { id: rechargeId, provider } = recharge;
  ctx.log.warn(
    { rechargeId, provider },
    'The payment provider does not know a checkout. Has its key been changed or removed?',
  );
  const checkout = checkoutOf(ctx, recharge);
  if (checkout && checkout.payableUntil < before(ctx.now, OPENING_TIME)) await voidUnknown(ctx, rechargeId);
}
