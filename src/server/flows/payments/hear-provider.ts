import { findRechargeBy } from '../../modules/recharges/recharges.ts';
import { recordReversal } from '../../modules/recharges/reversals.ts';
import type { Context } from '../../platform/context.ts';
import type { CheckoutReport, ProviderEvent } from '../../platform/payments/payments.ts';
import { freezeIfReversed } from './freeze-reversed.ts';
import { applyReport } from './reconcile.ts';

/** A verified webhook. They come twice and in any order. One about no recharge of ours is another product's. */
export async function hearProvider(ctx: Context, event: ProviderEvent): Promise<void> {
  if (event.about === 'checkout') {
    const recharge = await findRechargeBy(ctx, 'checkoutId', event.checkoutId);
    if (recharge && recharge.status !== 'COMPLETED')
      await applyReport(ctx, recharge, await withMethod(ctx, event.checkoutId, event.report));
    else if (recharge) await freezeIfReversed(ctx, recharge);
    return;
  }
  // Committed before the recharge is looked for: news of the payment itself may still be on its way.
  await recordReversal(ctx, event.reversal);
  const recharge = await findRechargeBy(ctx, 'paymentId', event.reversal.paymentId);
  if (recharge) await freezeIfReversed(ctx, recharge);
}

/** A webhook does not say how the parent paid. That is worth asking, but not worth holding up her credit. */
async function withMethod(ctx: Context, checkoutId: string, report: CheckoutReport): Promise<CheckoutReport> {
  if (report.state !== 'paid') return report;
  const asked = await ctx.payments?.query(ctx, checkoutId).catch(() => undefined);
  return asked?.state === 'paid' ? { ...report, method: asked.method } : report;
}
