import Stripe from 'stripe';
import type { Language } from '../../../../contract/enums.ts';
import type { StripeConfig } from '../../config/config.ts';
import { Refusal } from '../../refusal.ts';
import { inTime } from '../deadline.ts';
import { checkoutEnd } from '../lifetime.ts';
import type { CheckoutReport, Payments } from '../payments.ts';
import { reportOn } from './checkouts.ts';
import { findDisputeAtStripe } from './disputes.ts';
import { readEvent } from './notifications.ts';
import { refundAtStripe } from './refunds.ts';
import { examineStripe } from './setup.ts';

/** Short enough that a second attempt can still answer in time. */
const ATTEMPT_TIMEOUT_MS = 6000;

const LOCALES: Record<Language, 'en' | 'zh' | 'zh-TW'> = { en: 'en', 'zh-CN': 'zh', 'zh-TW': 'zh-TW' };
export function stripePayments({ secretKey, webhookSecret, apiUrl }: StripeConfig): Payments {
  const { hostname, port, protocol } = new URL(apiUrl);
  const isSecure = protocol === 'https:';
  const stripe = new Stripe(secretKey, {
    host: hostname,
    port: port || (isSecure ? 443 : 80),
    protocol: isSecure ? 'https' : 'http',
    // This client's timeout ends the whole attempt. Node's would keep a connection that answers a byte at a time.
    httpClient: Stripe.createFetchHttpClient(),
    timeout: ATTEMPT_TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
  });

  async function retrieve(checkoutId: string): Promise<CheckoutReport> {
    try {
      return reportOn(
        await stripe.checkout.sessions.retrieve(checkoutId, { expand: ['payment_intent.latest_charge'] }),
      );
    } catch (error) {
      if (error instanceof Stripe.errors.StripeError && error.code === 'resource_missing') return { state: 'unknown' };
      throw error;
    }
  }

  return {
    name: 'Stripe',
    async open(ctx, { rechargeId, amount, currency, description, email, language }) {
      const { payableUntil, atProvider } = checkoutEnd(ctx);
      const creating = stripe.checkout.sessions.create(
        {
          mode: 'payment',
          line_items: [
            {
              quantity: 1,
              price_data: {
                currency: currency.toLowerCase(),
                unit_amount: amount,
                product_data: { name: description },
              },
            },
          ],
          adaptive_pricing: { enabled: false },
          customer_email: email ?? undefined,
          locale: LOCALES[language],
          client_reference_id: rechargeId,
          metadata: { rechargeId },
          payment_intent_data: { metadata: { rechargeId } },
          success_url: `${ctx.publicUrl}/recharged/${rechargeId}`,
          cancel_url: `${ctx.publicUrl}/recharge?resume=true`,
          // A recharge is opened once, so a retry repeats it exactly.
          expires_at: Math.floor(atProvider.getTime() / 1000),
        },
        { idempotencyKey: `checkout-${rechargeId}` },
      );
      const session = await inTime(creating);
      if (!session.url) throw new Error('Stripe gave the checkout no page.');
      return { checkoutId: session.id, url: session.url, payableUntil };
    },
    query: (_ctx, { checkoutId }) => inTime(retrieve(checkoutId)),
    async close(_ctx, { checkoutId }) {
      // Only an open checkout can be expired, so a failure may mean that it was paid.
      const report = await inTime(
        stripe.checkout.sessions.expire(checkoutId).then(reportOn, () => retrieve(checkoutId)),
      );
      if (report.state === 'open') throw new Error('Stripe did not close the checkout.');
      return report;
    },
    refund: (_ctx, order) => inTime(refundAtStripe(stripe, order)),
    refundDays: { ALIPAY: 90, WECHAT_PAY: 180 },
    findDispute: (id) => inTime(findDisputeAtStripe(stripe, id)),
    webhook: {
      path: '/api/webhooks/stripe',
      acknowledgement: { success: true, message: '', data: null },
      read(body, headers) {
        try {
          return readEvent(stripe.webhooks.constructEvent(body, String(headers['stripe-signature']), webhookSecret));
        } catch (error) {
          if (error instanceof Error && error.message.includes('thin event')) throw new Refusal('WEBHOOK_NOT_SNAPSHOT');
          // The SDK's own error can reveal part of the secret.
          throw new Refusal('MALFORMED', { field: 'Stripe-Signature' });
        }
      },
    },
    async check() {
      await inTime(stripe.checkout.sessions.list({ limit: 1 }));
    },
    examine: (publicUrl) => inTime(examineStripe(stripe, secretKey, publicUrl)),
  };
}
