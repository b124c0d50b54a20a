import {
  REFUNDED_ELSEWHERE,
  type PaymentContext,
  type RefundAttempt,
  type RefundOrder,
  type RefundReport,
} from '../payments.ts';
import { NOTIFY_PATH } from './checkouts.ts';
import { WeChatPayError, type Client } from './client.ts';

const REFUNDS = 'refund/domestic/refunds';
const REFUND_NUMBER = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})_([1-9]\d{0,8})$/;
/** The prefix of the school's own accounts, to which an abnormal refund can be paid back. */
const MERCHANT_ACCOUNT = '商户';

const FAILURES: Partial<Record<string, string>> = {
  CLOSED: 'WeChat Pay closed the refund without paying it.',
  ABNORMAL: 'The payer’s account refused the money, which WeChat Pay holds. Settle it in the merchant platform.',
};

export interface Refund {
  refund_id: string;
  out_refund_no: string;
  transaction_id: string;
  status: string;
  user_received_account?: string;
  amount: { refund: number };
}

export async function refundAtWeChat(ctx: PaymentContext, client: Client, order: RefundOrder): Promise<RefundReport> {
  const made = await client.find<Refund>(`${REFUNDS}/${numberOf(order)}`);
  if (made) return reportOnRefund(made);
  const earlier = await findUnreturned(client, order);
  if (earlier) return reportOnRefund(earlier);
  if (order.isReversed) return { id: null, state: 'failed', reason: REFUNDED_ELSEWHERE };

  try {
    const refund = await client.post<Refund>(REFUNDS, {
      transaction_id: order.paymentId,
      out_refund_no: numberOf(order),
      notify_url: ctx.publicUrl + NOTIFY_PATH,
      amount: { refund: order.amount, total: order.paid, currency: 'CNY' },
    });
    return reportOnRefund(refund);
  } catch (error) {
    if (isDefiniteNo(error)) return { id: null, state: 'failed', reason: error.message };
    throw error;
  }
}

/** Undefined for a refund that the school did not make. */
export function attemptOf({ out_refund_no: number }: Refund): RefundAttempt | undefined {
  const [, partId, attempt] = REFUND_NUMBER.exec(number) ?? [];
  return partId ? { partId, attempt: Number(attempt) } : undefined;
}

export function reportOnRefund({ refund_id: id, status }: Refund): RefundReport {
  const reason = FAILURES[status];
  if (reason) return { id, state: 'failed', reason };
  return { id, state: status === 'SUCCESS' ? 'succeeded' : 'pending' };
}

/** An abnormal refund's money has left the school, and may yet reach the parent. A new refund would pay twice. */
async function findUnreturned(client: Client, { partId, attempt }: RefundAttempt): Promise<Refund | undefined> {
  for (let earlier = attempt - 1; earlier > 0; earlier--) {
    const refund = await client.find<Refund>(`${REFUNDS}/${numberOf({ partId, attempt: earlier })}`);
    if (!refund) continue;
    const isTakenBack = refund.status === 'SUCCESS' && refund.user_received_account?.startsWith(MERCHANT_ACCOUNT);
    return refund.status === 'CLOSED' || isTakenBack ? undefined : refund;
  }
  return undefined;
}

function numberOf({ partId, attempt }: RefundAttempt): string {
  return `${partId}_${attempt}`;
}

/** After a timeout or a 500 the refund may exist. After a bad key or a busy moment, it is worth asking again. */
function isDefiniteNo(error: unknown): error is WeChatPayError {
  return (
    error instanceof WeChatPayError && [400, 403, 404].includes(error.status) && error.code !== 'FREQUENCY_LIMITED'
  );
}
