import type Stripe from 'stripe';
import type { PaymentMethod } from '../../../../contract/enums.ts';
import type { CheckoutReport } from '../payments.ts';

const METHODS: Partial<Record<string, PaymentMethod>> = { card: 'CARD', alipay: 'ALIPAY', wechat_pay: 'WECHAT_PAY' };

export function reportOn(session: Stripe.Checkout.Session): CheckoutReport {
  const intent = typeof session.payment_intent === 'object' ? session.payment_intent : null;
  if (session.payment_status === 'paid') {
    const charge = typeof intent?.latest_charge === 'object' ? intent.latest_charge : null;
    const type = charge?.payment_method_details?.type;
    return {
      state: 'paid',
      amount: session.amount_total ?? 0,
      currency: session.currency?.toUpperCase() ?? '',
      method: type ? (METHODS[type] ?? 'OTHERS') : null,
      paymentId: idOf(session.payment_intent),
    };
  }
  if (session.status !== 'complete') return { state: session.status === 'expired' ? 'expired' : 'open' };
  // A checkout that is complete and unpaid uses a delayed method. Only its payment says whether that has since failed.
  return {
    state: intent?.status === 'requires_payment_method' || intent?.status === 'canceled' ? 'failed' : 'pending',
  };
}

export function idOf(reference: string | { id: string } | null | undefined): string | null {
  return typeof reference === 'string' ? reference : (reference?.id ?? null);
}
