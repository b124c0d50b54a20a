import type { PaymentProvider } from '../../../contract/enums.ts';
import { checkoutOf } from '../../modules/recharges/checkouts.ts';
import { findRechargeBy, type RechargeRow } from '../../modules/recharges/recharges.ts';
import { markChecked, recordReversal, type DisputeDue } from '../../modules/recharges/reversals.ts';
import type { Context } from '../../platform/context.ts';
import { inTime } from '../../platform/payments/deadline.ts';
import type { CheckoutReport, ProviderEvent, Reversal } from '../../platform/payments/payments.ts';
import { providerOf } from '../../platform/payments/providers.ts';
import { applyRefundReport } from '../refunds/pay-refund.ts';
import { freezeIfReversed } from './freeze-reversed.ts';
import { applyReport } from './reconcile.ts';

const METHOD_TIMEOUT_MS = 4000;

/**
 * Handles a verified webhook. Events may come twice and in any order. A checkout that names no recharge is another
 * product's.
 */
export async function handlePaymentEvent(ctx: Context, provider: PaymentProvider, event: ProviderEvent): Promise<void> {
  if (event.about === 'checkout') {
    const named = await findRechargeBy(ctx, 'checkoutId', event.checkoutId);
    const recharge = named?.provider === provider && !named.sandboxed ? named : undefined;
    if (recharge && recharge.status !== 'COMPLETED')
      await applyReport(ctx, recharge, await withMethod(ctx, recharge, event.report));
    else if (recharge) await freezeIfReversed(ctx, recharge);
    else if (event.rechargeId && event.report.state === 'paid') {
      const { rechargeId, checkoutId, report } = event;
      ctx.log.error(
        { provider, rechargeId, checkoutId, paymentId: report.paymentId, cents: report.amount },
        'A payment arrived for a checkout that this database does not hold, and was not credited',
      );
    }
    return;
  }
  if (event.own && (await applyRefundReport(ctx, event.own, event.own.report))) return;
  await applyReversal(ctx, event.reversal);
}

/** A webhook may be set to send only a dispute's beginning, so the provider is asked for the rest. */
export async function checkDispute(ctx: Context, due: DisputeDue): Promise<void> {
  const dispute = await providerOf(ctx, due)?.findDispute?.(due.id);
  if (dispute) await applyReversal(ctx, dispute);
  await markChecked(ctx, due.id);
}

async function applyReversal(ctx: Context, reversal: Reversal): Promise<void> {
  // Committed before the recharge is looked for, since the payment's own event may still be on its way.
  await recordReversal(ctx, reversal);
  const recharge = await findRechargeBy(ctx, 'paymentId', reversal.paymentId);
  if (recharge) await freezeIfReversed(ctx, recharge);
}

/** Asks how the parent paid, which Stripe's webhook does not say. A failure to find out does not hold up the credit. */
async function withMethod(ctx: Context, recharge: RechargeRow, report: CheckoutReport): Promise<CheckoutReport> {
  const [payments, checkout] = [providerOf(ctx, recharge), checkoutOf(ctx, recharge)];
  if (report.state !== 'paid' || report.method || !payments || !checkout) return report;
  const asked = await inTime(payments.query(ctx, checkout), METHOD_TIMEOUT_MS).catch(() => undefined);
  return asked?.state === 'paid' ? { ...report, method: asked.method } : report;
}
