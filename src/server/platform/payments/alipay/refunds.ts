import type { AlipaySdk } from 'alipay-sdk';
import { REFUNDED_ELSEWHERE, type RefundOrder, type RefundReport } from '../payments.ts';
import { askAlipay, findAtAlipay, numberOf, toYuan } from './client.ts';

interface Refund {
  refund_status?: string;
  refund_amount?: string;
}

/** Every attempt at a part has the same number, as Alipay requires, and one number refunds only once. */
export async function refundAtAlipay(sdk: AlipaySdk, order: RefundOrder): Promise<RefundReport> {
  const { paymentId } = order;
  const id = numberOf(order.partId);
  const isPaid = async (): Promise<boolean> =>
    (await findRefund(sdk, paymentId, id))?.refund_status === 'REFUND_SUCCESS';
  if (await isPaid()) return { state: 'succeeded', id };
  if (order.isReversed && !order.refundId) return { state: 'failed', id: null, reason: REFUNDED_ELSEWHERE };

  const terms = { trade_no: paymentId, out_request_no: id, refund_amount: toYuan(order.amount) };
  const answer = await askAlipay<{ fund_change?: string }>(sdk, 'refund', terms);
  if ('declined' in answer) return { state: 'failed', id: null, reason: answer.reason };
  // An accepted call that moved no money repeats an earlier one, or is still being carried out.
  return { state: answer.fund_change === 'Y' || (await isPaid()) ? 'succeeded' : 'pending', id };
}

/** For a number that it does not know, Alipay answers with no fields. */
export function findRefund(sdk: AlipaySdk, paymentId: string, number: string): Promise<Refund | undefined> {
  return findAtAlipay<Refund>(sdk, 'fastpay/refund/query', { trade_no: paymentId, out_request_no: number });
}
