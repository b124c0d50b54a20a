import type { AlipaySdk } from 'alipay-sdk';
import { Refusal } from '../../refusal.ts';
import type { ProviderEvent } from '../payments.ts';
import { idOf, toFen } from './client.ts';
import { findRefund } from './refunds.ts';
import { reportOn } from './trades.ts';

type Fields = Partial<Record<string, string>>;

/** Alipay tells of a refund by sending its trade again, with the sum refunded so far. */
export async function readNotification(sdk: AlipaySdk, body: Buffer): Promise<ProviderEvent | undefined> {
  const fields: Fields = Object.fromEntries(new URLSearchParams(body.toString()));
  // Fix the algorithm, since the SDK would use whichever one the sender names.
  if (!sdk.checkNotifySignV2({ ...fields, sign_type: 'RSA2' })) throw new Refusal('MALFORMED', { field: 'sign' });
  if (fields.app_id !== sdk.config.appId) throw new Refusal('MALFORMED', { field: 'app_id' });

  const { out_trade_no: checkoutId, trade_no: paymentId } = fields;
  if (!checkoutId || !paymentId) return undefined;
  if (toFen(fields.refund_fee) > 0) return refundNews(sdk, paymentId, checkoutId, fields);
  return { about: 'checkout', checkoutId, rechargeId: idOf(checkoutId), report: reportOn(fields) };
}

async function refundNews(
  sdk: AlipaySdk,
  paymentId: string,
  checkoutId: string,
  { out_biz_no: named, refund_fee: soFar }: Fields,
): Promise<ProviderEvent | undefined> {
  // A refund that was made with no number of its own has its trade's number.
  const number = named ?? checkoutId;
  const yuan = (await findRefund(sdk, paymentId, number))?.refund_amount ?? (named && soFar);
  if (!yuan) return undefined;

  const partId = idOf(number);
  return {
    about: 'reversal',
    reversal: {
      id: `${paymentId}:${number}`,
      paymentId,
      kind: 'REFUND',
      amount: toFen(yuan),
      failed: false,
      stage: null,
    },
    // The number does not say which attempt it was. A later attempt is settled by querying Alipay.
    own: partId ? { partId, attempt: 1, report: { state: 'succeeded', id: number } } : undefined,
  };
}
