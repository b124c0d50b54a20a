import Stripe from 'stripe';
import { REFUNDED_ELSEWHERE, type RefundAttempt, type RefundOrder, type RefundReport } from '../payments.ts';

const REFERENCE = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}):([1-9]\d{0,8})$/;

/** Stripe forgets an idempotency key after a day, so the payment's refunds are searched before one is made. */
export async function refundAtStripe(stripe: Stripe, order: RefundOrder): Promise<RefundReport> {
  const reference = `${order.partId}:${order.attempt}`;
  let earlier: Stripe.Refund[];
  try {
    earlier = await stripe.refunds
      .list({ payment_intent: order.paymentId, limit: 100 })
      .autoPagingToArray({ limit: 1000 });
  } catch (error) {
    // The payment was made under another account or provider. After any other failure, the refund may exist.
    if (error instanceof Stripe.errors.StripeError && error.code === 'resource_missing') return refused(error.message);
    throw error;
  }

  const made = earlier.find(({ metadata }) => metadata?.refundPart === reference);
  if (made) return reportOnRefund(made);
  // The webhook for an earlier refund may not have arrived yet, and Stripe would pay this refund as well.
  if (earlier.some((refund) => !attemptOf(refund) && reportOnRefund(refund).state !== 'failed'))
    return refused(REFUNDED_ELSEWHERE);

  try {
    const terms = { payment_intent: order.paymentId, amount: order.amount, metadata: { refundPart: reference } };
    return reportOnRefund(await stripe.refunds.create(terms, { idempotencyKey: reference }));
  } catch (error) {
    if (isDefiniteNo(error)) return refused(error.message);
    throw error;
  }
}

/** Undefined for a refund that the school did not make. */
export function attemptOf({ metadata }: Stripe.Refund): RefundAttempt | undefined {
  const [, partId, attempt] = REFERENCE.exec(metadata?.refundPart ?? '') ?? [];
  return partId ? { partId, attempt: Number(attempt) } : undefined;
}

export function reportOnRefund({ id, status, failure_reason: reason }: Stripe.Refund): RefundReport {
  if (status === 'failed' || status === 'canceled')
    return { id, state: 'failed', reason: (reason ?? status).replaceAll('_', ' ') };
  return { id, state: status === 'succeeded' ? 'succeeded' : 'pending' };
}

/** After a timeout, a conflict or a 500, the refund may or may not have been made. */
function isDefiniteNo(error: unknown): error is Error {
  const { StripeCardError, StripeInvalidRequestError, StripePermissionError } = Stripe.errors;
  return [StripeCardError, StripeInvalidRequestError, StripePermissionError].some((kind) => error instanceof kind);
}

function refused(reason: string): RefundReport {
  return { id: null, state: 'failed', reason };
}
