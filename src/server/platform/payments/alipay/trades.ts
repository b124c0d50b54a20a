// Opening a checkout only signs an address. Alipay has no trade until the buyer logs in there, and until then the
// address can be paid and cannot be closed.
import type { AlipaySdk } from 'alipay-sdk';
import { checkoutEnd, isOverdue } from '../lifetime.ts';
import type { Checkout, CheckoutOrder, CheckoutReport, OpenedCheckout, PaymentContext } from '../payments.ts';
import { askAlipay, beijingTime, findAtAlipay, numberOf, toFen, toYuan } from './client.ts';

export const NOTIFY_PATH = '/api/webhooks/alipay';

/** Alipay allows 256 bytes, and a Chinese character takes three. */
const MAX_SUBJECT_LENGTH = 85;

export interface Trade {
  trade_no?: string;
  trade_status?: string;
  total_amount?: string;
}

export function signPaymentPage(ctx: PaymentContext, sdk: AlipaySdk, order: CheckoutOrder): OpenedCheckout {
  const { payableUntil, atProvider } = checkoutEnd(ctx);
  const checkoutId = numberOf(order.rechargeId);
  const [method, product] =
    order.browser === 'COMPUTER'
      ? ['alipay.trade.page.pay', { product_code: 'FAST_INSTANT_TRADE_PAY' }]
      : ['alipay.trade.wap.pay', { product_code: 'QUICK_WAP_WAY', quit_url: `${ctx.publicUrl}/recharge?resume=true` }];
  const url = sdk.pageExecute(method, 'GET', {
    timestamp: beijingTime(new Date(Date.now())),
    notifyUrl: ctx.publicUrl + NOTIFY_PATH,
    returnUrl: `${ctx.publicUrl}/recharged/${order.rechargeId}`,
    bizContent: {
      ...product,
      out_trade_no: checkoutId,
      total_amount: toYuan(order.amount),
      subject: subjectOf(order.description),
      time_expire: beijingTime(atProvider),
    },
  });
  return { checkoutId, url, payableUntil, data: { appId: sdk.config.appId } };
}

export async function queryTrade(ctx: PaymentContext, sdk: AlipaySdk, checkout: Checkout): Promise<CheckoutReport> {
  const trade = await findAtAlipay<Trade>(sdk, 'query', { out_trade_no: checkout.checkoutId });
  if (trade) return reportOn(trade);
  // A checkout of another application may have been paid, and this application would never be told.
  if (checkout.data.appId !== sdk.config.appId) return { state: 'unknown' };
  return isOverdue(ctx, checkout) ? { state: 'expired' } : { state: 'open', unclosable: true };
}

export async function closeTrade(ctx: PaymentContext, sdk: AlipaySdk, checkout: Checkout): Promise<CheckoutReport> {
  const answer = await askAlipay<object>(sdk, 'close', { out_trade_no: checkout.checkoutId });
  // Only a trade that waits for its buyer can be closed, so a refusal may mean that it was paid.
  return 'declined' in answer ? queryTrade(ctx, sdk, checkout) : { state: 'expired' };
}

/** A closed trade was never paid, or was refunded in full. `total_amount` is before any discount of Alipay's. */
export function reportOn({ trade_status: status, total_amount: yuan, trade_no: paymentId }: Trade): CheckoutReport {
  if (status === 'TRADE_SUCCESS' || status === 'TRADE_FINISHED')
    return { state: 'paid', amount: toFen(yuan), currency: 'CNY', method: 'ALIPAY', paymentId: paymentId ?? null };
  return { state: status === 'TRADE_CLOSED' ? 'expired' : 'open' };
}

/** Alipay refuses a subject with such characters as `/`, `=`, `&` or an emoji, which a school's name may have. */
function subjectOf(description: string): string {
  return description
    .replace(/(?:[^\p{L}\p{N}.,:()·，：（）-]|[^\0-\uffff])+/gu, ' ')
    .trim()
    .slice(0, MAX_SUBJECT_LENGTH);
}
