import { randomUUID } from 'node:crypto';
import { AlipayRequestError, type AlipaySdk } from 'alipay-sdk';
import type { AlipayConfig } from '../../config/config.ts';
import { inTime } from '../deadline.ts';
import { alipayObstacle } from '../obstacles.ts';
import type { Payments, SetupProblem } from '../payments.ts';
import { beijingTime, findAtAlipay, numberOf, openSdk, WRONG_PUBLIC_KEY } from './client.ts';
import { readNotification } from './notifications.ts';
import { refundAtAlipay } from './refunds.ts';
import { closeTrade, NOTIFY_PATH, queryTrade, signPaymentPage } from './trades.ts';

/** How the SDK's message begins when an answer's signature is false. That error has no code. */
const FALSE_SIGNATURE = '验签失败';

export function alipayPayments(config: AlipayConfig): Payments {
  const sdk = openSdk(config);
  return {
    name: 'Alipay',
    obstacle: alipayObstacle,
    open: (ctx, order) => Promise.resolve(signPaymentPage(ctx, sdk, order)),
    opensOffline: true,
    query: (ctx, checkout) => inTime(queryTrade(ctx, sdk, checkout)),
    close: (ctx, checkout) => inTime(closeTrade(ctx, sdk, checkout)),
    refund: (_ctx, order) => inTime(refundAtAlipay(sdk, order)),
    refundDays: { ALIPAY: 365 },
    webhook: { path: NOTIFY_PATH, read: (body) => inTime(readNotification(sdk, body)), acknowledgement: 'success' },
    async check() {
      await inTime(findAtAlipay(sdk, 'query', noSuchTrade()));
    },
    examine: () => inTime(examinePublicKey(sdk)),
  };
}

/**
 * Tests the public key on the older gateway, whose refusals the SDK verifies. It verifies none of API v3, and a refusal
 * is the only answer that changes nothing.
 */
async function examinePublicKey(sdk: AlipaySdk): Promise<SetupProblem[]> {
  const terms = { timestamp: beijingTime(new Date(Date.now())), bizContent: noSuchTrade() };
  try {
    await sdk.exec('alipay.trade.query', terms, { validateSign: true });
    return [];
  } catch (error) {
    if (!(error instanceof AlipayRequestError && error.message.startsWith(FALSE_SIGNATURE))) throw error;
    return [{ level: 'fault', text: `${WRONG_PUBLIC_KEY} Give this application’s Alipay public key (支付宝公钥).` }];
  }
}

function noSuchTrade(): { out_trade_no: string } {
  return { out_trade_no: numberOf(randomUUID()) };
}
