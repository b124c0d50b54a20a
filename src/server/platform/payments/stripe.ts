import Stripe from 'stripe';
import type { Language, PaymentMethod } from '../../../contract/enums.ts';
import type { StripeConfig } from '../config/config.ts';
import { Refusal } from '../refusal.ts';
import type { CheckoutReport, Payments, ProviderEvent } from './payments.ts';

const PATIENCE_MS = 8000;
/** Stripe takes 30 minutes to 24 hours. A minute is left at each end for the clocks to differ. */
const LIFETIME_MINUTES = { min: 31, max: 24 * 60 - 1 };

const LOCALES: Record<Language, 'en' | 'zh' | 'zh-TW'> = { en: 'en', 'zh-CN': 'zh', 'zh-TW': 'zh-TW' };
const METHODS: Partial<Record<string, PaymentMethod>> = { card: 'CARD', alipay: 'ALIPAY', wechat_pay: 'WECHAT_PAY' };

export function stripePayments({ secretKey, webhookSecret, apiUrl }: StripeConfig): Payments {
  const { hostname, port, protocol } = new URL(apiUrl);
  const isSecure = protocol === 'https:';
  const stripe = new Stripe(secretKey, {
    host: hostname,
    port: port || (isSecure ? 443 : 80),
    protocol: isSecure ? 'https' : 'http',
    timeout: PATIENCE_MS,
    maxNetworkRetries: 1,
    telemetry: false,
  });

  async function retrieve(checkoutId: string): Promise<CheckoutReport> {
    try {
      return reportOn(
        await stripe.checkout.sessions.retrieve(checkoutId, { expand: ['payment_intent.latest_charge'] }),
      );
    } catch (error) {
      // Made under another account or provider. Left open, it would block this parent's checkouts for good.
      if (error instanceof Stripe.errors.StripeError && error.code === 'resource_missing') return { state: 'expired' };
      throw error;
    }
  }

  return {
    kind: 'STRIPE',
    async open(ctx, { rechargeId, amount, description, email, language }) {
      const minutes = Math.min(Math.max(ctx.settings.checkoutMinutes, LIFETIME_MINUTES.min), LIFETIME_MINUTES.max);
      const session = await stripe.checkout.sessions.create(
        {
          mode: 'payment',
          line_items: [
            { quantity: 1, price_data: { currency: 'usd', unit_amount: amount, product_data: { name: description } } },
          ],
          adaptive_pricing: { enabled: false },
          customer_email: email,
          locale: LOCALES[language],
          client_reference_id: rechargeId,
          metadata: { rechargeId },
          payment_intent_data: { metadata: { rechargeId } },
          success_url: `${ctx.publicUrl}/recharged/${rechargeId}`,
          cancel_url: `${ctx.publicUrl}/recharge?resume=true`,
          // Real time, since it is Stripe's clock that counts. A recharge is opened once, so a retry repeats it exactly.
          expires_at: Math.floor(Date.now() / 1000) + minutes * 60,
        },
        { idempotencyKey: `checkout-${rechargeId}` },
      );
      if (!session.url) throw new Error('Stripe gave the checkout no page.');
      return { checkoutId: session.id, url: session.url };
    },
    query: (_ctx, checkoutId) => retrieve(checkoutId),
    async close(_ctx, checkoutId) {
      // Only an open checkout can be expired, so a failure may mean that it was paid.
      const report = await stripe.checkout.sessions.expire(checkoutId).then(reportOn, () => retrieve(checkoutId));
      if (report.state === 'open') throw new Error('Stripe did not close the checkout.');
      return report;
    },
    readWebhook(body, signature) {
      try {
        return newsOf(stripe.webhooks.constructEvent(body, signature, webhookSecret));
      } catch {
        // The SDK's own error can reveal part of the secret.
        throw new Refusal('MALFORMED', { field: 'Stripe-Signature' });
      }
    },
    async check() {
      await stripe.checkout.sessions.list({ limit: 1 });
    },
  };
}

function newsOf(event: Stripe.Event): ProviderEvent | undefined {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.expired':
      return { about: 'checkout', checkoutId: event.data.object.id, report: reportOn(event.data.object) };
    case 'checkout.session.async_payment_failed':
      return { about: 'checkout', checkoutId: event.data.object.id, report: { state: 'failed' } };
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed':
    case 'charge.dispute.created': {
      const { id, amount, status, payment_intent: intent } = event.data.object;
      const paymentId = idOf(intent);
      const kind = event.type === 'charge.dispute.created' ? 'DISPUTE' : 'REFUND';
      const failed = event.type === 'refund.failed' || status === 'failed' || status === 'canceled';
      return paymentId ? { about: 'reversal', reversal: { id, paymentId, kind, amount, failed } } : undefined;
    }
    default:
      return undefined;
  }
}

function reportOn(session: Stripe.Checkout.Session): CheckoutReport {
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
  // Complete and unpaid is a delayed method. Only its payment says whether it has since failed.
  return {
    state: intent?.status === 'requires_payment_method' || intent?.status === 'canceled' ? 'failed' : 'pending',
  };
}

function idOf(reference: string | { id: string } | null | undefined): string | null {
  return typeof reference === 'string' ? reference : (reference?.id ?? null);
}
