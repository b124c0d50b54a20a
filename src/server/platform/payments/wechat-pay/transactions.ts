// WeChat Pay's orders, by their `out_trade_no`.
import type { WeChatPayForm } from '../../../../contract/enums.ts';
import { HOUR } from '../../clock.ts';
import type { WeChatPayConfig } from '../../config/wechat-pay.ts';
import type { CheckoutReport } from '../payments.ts';
import { WeChatPayError, type Client } from './client.ts';

const MAX_DESCRIPTION_BYTES = 127;

export interface Merchant {
  client: Client;
  config: WeChatPayConfig;
}

export interface Transaction {
  appid?: string;
  mchid: string;
  out_trade_no: string;
  trade_state: string;
  attach?: string;
  transaction_id?: string;
  amount?: { total?: number; currency?: string };
}

export type FormOfPayer = { form: 'JSAPI'; openid: string } | { form: 'H5'; ip: string } | { form: 'NATIVE' };

interface Terms {
  orderNumber: string;
  rechargeId: string;
  amount: number;
  description: string;
  /** In real time, since it is WeChat's clock that counts. */
  expiresAt: number;
  notifyUrl: string;
}

const TOKENS: Record<WeChatPayForm, string> = { JSAPI: 'prepay_id', H5: 'h5_url', NATIVE: 'code_url' };

/** Returns the token without which the order cannot be paid: its `prepay_id`, `h5_url` or `code_url`. */
export async function placeOrder({ client, config }: Merchant, terms: Terms, payer: FormOfPayer): Promise<string> {
  const answer = await client.post<Partial<Record<string, string>>>(`pay/transactions/${payer.form.toLowerCase()}`, {
    appid: config.appId,
    mchid: config.merchantId,
    description: fitDescription(terms.description),
    out_trade_no: terms.orderNumber,
    attach: terms.rechargeId,
    time_expire: `${new Date(terms.expiresAt + 8 * HOUR).toISOString().slice(0, 19)}+08:00`,
    notify_url: terms.notifyUrl,
    amount: { total: terms.amount, currency: 'CNY' },
    ...(payer.form === 'JSAPI' && { payer: { openid: payer.openid } }),
    ...(payer.form === 'H5' && {
      scene_info: { payer_client_ip: payer.ip.replace(/^::ffff:(?=\d+\.)/, ''), h5_info: { type: 'Wap' } },
    }),
  });
  const token = answer[TOKENS[payer.form]];
  if (!token) throw new Error(`WeChat Pay gave the order no ${TOKENS[payer.form]}.`);
  return token;
}

export async function queryOrder({ client, config }: Merchant, orderNumber: string): Promise<CheckoutReport> {
  const transaction = await client.find<Transaction>(orderPath(config, orderNumber));
  return transaction ? reportOn(transaction) : { state: 'unknown' };
}

/** Returns the order's final state, which may be `paid`. */
export async function closeOrder(merchant: Merchant, orderNumber: string): Promise<CheckoutReport> {
  try {
    await merchant.client.post(`pay/transactions/out-trade-no/${orderNumber}/close`, {
      mchid: merchant.config.merchantId,
    });
    return { state: 'expired' };
  } catch (error) {
    // ORDER_PAID does not say how much, and an order that is closed or unknown is refused too.
    if (!(error instanceof WeChatPayError)) throw error;
    const report = await queryOrder(merchant, orderNumber);
    if (report.state === 'open') throw error;
    return report;
  }
}

export function orderPath({ merchantId }: WeChatPayConfig, orderNumber: string): string {
  return `pay/transactions/out-trade-no/${orderNumber}?mchid=${merchantId}`;
}

/** `total` is the price. `payer_total` is lower by any discount from the payer's bank. */
export function reportOn({ trade_state: state, transaction_id: paymentId, amount }: Transaction): CheckoutReport {
  if (state !== 'SUCCESS' && state !== 'REFUND') return { state: state === 'CLOSED' ? 'expired' : 'open' };
  return {
    state: 'paid',
    amount: amount?.total ?? 0,
    currency: amount?.currency ?? 'CNY',
    method: 'WECHAT_PAY',
    paymentId: paymentId ?? null,
  };
}

/** WeChat Pay counts bytes, and refuses any character of four, such as an emoji in the school's name. */
function fitDescription(text: string): string {
  const plain = text.replace(/[^\0-\uffff]/gu, '').trim();
  return plain.slice(0, new TextEncoder().encodeInto(plain, new Uint8Array(MAX_DESCRIPTION_BYTES)).read);
}
