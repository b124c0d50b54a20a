import type { IncomingHttpHeaders } from 'node:http';
import sdk from 'wechatpay-axios-plugin';
import type { WeChatPayConfig } from '../../config/wechat-pay.ts';
import { Refusal } from '../../refusal.ts';
import type { ProviderEvent } from '../payments.ts';
import { checkoutIdOf } from './checkouts.ts';
import { attemptOf, reportOnRefund, type Refund } from './refunds.ts';
import { reportOn, type Transaction } from './transactions.ts';

const MAX_AGE_SECONDS = 300;

interface Notification {
  event_type: string;
  resource: { ciphertext: string; nonce: string; associated_data?: string };
}

type RefundNews = Omit<Refund, 'status'> & { mchid: string; refund_status: string };

export function readNotification(
  config: WeChatPayConfig,
  body: Buffer,
  headers: IncomingHttpHeaders,
): ProviderEvent | undefined {
  const text = body.toString();
  if (!isSigned(config, text, headers)) throw new Refusal('MALFORMED', { field: 'Wechatpay-Signature' });
  const { event_type: type, resource } = JSON.parse(text) as Notification;
  if (type.startsWith('TRANSACTION.')) return paymentNews(config, decrypt(config, resource) as Transaction);
  if (type.startsWith('REFUND.')) return refundNews(config, decrypt(config, resource) as RefundNews);
  return undefined;
}

/** WeChat Pay's probes, signed `WECHATPAY/SIGNTEST/…`, fail here like any false signature. */
function isSigned({ publicKeyId, publicKey }: WeChatPayConfig, text: string, headers: IncomingHttpHeaders): boolean {
  const header = (name: string): string => String(headers[`wechatpay-${name}`]);
  return (
    header('serial') === publicKeyId &&
    Math.abs(sdk.Formatter.timestamp() - Number(header('timestamp'))) <= MAX_AGE_SECONDS &&
    sdk.Rsa.verify(sdk.Formatter.response(header('timestamp'), header('nonce'), text), header('signature'), publicKey)
  );
}

function decrypt({ apiKey }: WeChatPayConfig, resource: Notification['resource']): unknown {
  try {
    return JSON.parse(sdk.Aes.AesGcm.decrypt(resource.ciphertext, apiKey, resource.nonce, resource.associated_data));
  } catch {
    // WeChat Pay signed the notification, so the fault is the school's, and belongs in the log.
    throw new Error('A notification from WeChat Pay could not be decrypted. Check WECHAT_PAY_API_KEY.');
  }
}

function paymentNews(config: WeChatPayConfig, transaction: Transaction): ProviderEvent {
  if (transaction.mchid !== config.merchantId) throw new Refusal('MALFORMED', { field: 'mchid' });
  if (transaction.appid !== config.appId) throw new Refusal('MALFORMED', { field: 'appid' });
  const report = reportOn(transaction);
  return {
    about: 'checkout',
    checkoutId: checkoutIdOf(transaction.out_trade_no),
    rechargeId: transaction.attach,
    // Only a query can tell whether an order that was closed is the checkout's last.
    report: report.state === 'paid' ? report : { state: 'open' },
  };
}

function refundNews(config: WeChatPayConfig, news: RefundNews): ProviderEvent {
  if (news.mchid !== config.merchantId) throw new Refusal('MALFORMED', { field: 'mchid' });
  const refund = { ...news, status: news.refund_status };
  const attempt = attemptOf(refund);
  return {
    about: 'reversal',
    reversal: {
      id: refund.refund_id,
      paymentId: refund.transaction_id,
      kind: 'REFUND',
      amount: refund.amount.refund,
      failed: refund.status === 'CLOSED',
      stage: null,
    },
    own: attempt && { ...attempt, report: reportOnRefund(refund) },
  };
}
