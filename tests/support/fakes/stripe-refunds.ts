import { randomUUID } from 'node:crypto';
import type { Received, Reply } from './loopback.ts';

export interface FakeRefund {
  id: string;
  object: 'refund';
  payment_intent: string;
  amount: number;
  status: 'pending' | 'succeeded' | 'failed';
  failure_reason?: string;
  metadata: Record<string, string>;
}

const refuse = (code: string, message: string): Reply => ({
  status: 400,
  json: { error: { type: 'invalid_request_error', code, message } },
});

/** `/v1/refunds`. `amountPaid` is undefined for a payment that this account does not have. */
export function fakeRefunds(amountPaid: (paymentId: string) => number | undefined, made: FakeRefund[]) {
  /** A key replays its first answer, however stale. Stripe drops keys after a day. */
  const answers = new Map<string, Reply>();

  const refunds = {
    made,
    /** The state that a new refund is in. */
    startAs: 'succeeded' as FakeRefund['status'],
    disputed: new Set<string>(),
    /** Runs once a refund exists, before the call returns. What it answers replaces the answer. */
    meanwhile: undefined as ((refund: FakeRefund) => Promise<Reply | undefined>) | undefined,
    forgetKeys: () => answers.clear(),
    of: (paymentId: string) => made.filter((refund) => refund.payment_intent === paymentId),
    /** The cents that have gone back, or are going. */
    returned: (paymentId: string) =>
      refunds.of(paymentId).reduce((sum, { status, amount }) => sum + (status === 'failed' ? 0 : amount), 0),
    /** As the dashboard does. No webhook is sent. */
    make(paymentId: string, amount: number, metadata = {}) {
      const id = `re_${randomUUID().replaceAll('-', '')}`;
      made.push({ id, object: 'refund', payment_intent: paymentId, amount, status: refunds.startAs, metadata });
      return made.at(-1)!;
    },
    fail: (refund: FakeRefund) =>
      Object.assign(refund, { status: 'failed', failure_reason: 'expired_or_canceled_card' }),

    async answer({ method, url, form, headers }: Received): Promise<Reply> {
      const paymentId = (method === 'GET' ? url.searchParams : form).get('payment_intent')!;
      const paid = amountPaid(paymentId);
      if (paid === undefined) return refuse('resource_missing', `No such payment_intent: '${paymentId}'`);
      if (method === 'GET') return { json: { object: 'list', has_more: false, data: refunds.of(paymentId).reverse() } };

      const key = String(headers['idempotency-key']);
      if (answers.has(key)) return answers.get(key)!;
      const amount = Number(form.get('amount'));
      if (refunds.disputed.has(paymentId)) return refuse('charge_disputed', 'The charge has been charged back.');
      if (amount > paid - refunds.returned(paymentId))
        return refuse('amount_too_large', 'The refund is greater than the unrefunded amount.');

      const refund = refunds.make(paymentId, amount, { refundPart: form.get('metadata[refundPart]') });
      const first = { json: { ...refund } };
      answers.set(key, first);
      answers.set(key, (await refunds.meanwhile?.(refund)) ?? first);
      return answers.get(key)!;
    },
  };
  return refunds;
}
