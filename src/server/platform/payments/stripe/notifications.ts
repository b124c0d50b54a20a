import type Stripe from 'stripe';
import type { CheckoutReport, ProviderEvent, RefundAttempt, RefundReport } from '../payments.ts';
import { idOf, reportOn } from './checkouts.ts';
import { reversalOf } from './disputes.ts';
import { attemptOf, reportOnRefund } from './refunds.ts';

export function readEvent(event: Stripe.Event): ProviderEvent | undefined {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.expired':
      return checkoutEvent(event.data.object, reportOn(event.data.object));
    case 'checkout.session.async_payment_failed':
      return checkoutEvent(event.data.object, { state: 'failed' });
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed': {
      const { id, amount, status, payment_intent: intent } = event.data.object;
      const paymentId = idOf(intent);
      const failed = event.type === 'refund.failed' || status === 'failed' || status === 'canceled';
      const own = ownRefund(event.data.object);
      if (!paymentId) return undefined;
      return { about: 'reversal', reversal: { id, paymentId, kind: 'REFUND', amount, failed, stage: null }, own };
    }
    case 'charge.dispute.created':
    case 'charge.dispute.updated':
    case 'charge.dispute.closed':
    case 'charge.dispute.funds_withdrawn':
    case 'charge.dispute.funds_reinstated': {
      const reversal = reversalOf(event.data.object);
      return reversal && { about: 'reversal', reversal };
    }
    default:
      return undefined;
  }
}

function ownRefund(refund: Stripe.Refund): (RefundAttempt & { report: RefundReport }) | undefined {
  const attempt = attemptOf(refund);
  return attempt && { ...attempt, report: reportOnRefund(refund) };
}

function checkoutEvent({ id, metadata }: Stripe.Checkout.Session, report: CheckoutReport): ProviderEvent {
  return { about: 'checkout', checkoutId: id, rechargeId: metadata?.rechargeId, report };
}
