import { randomUUID } from 'node:crypto';
import type { WeChatPayConfig } from '../../config/wechat-pay.ts';
import { inTime } from '../deadline.ts';
import { checkoutEnd } from '../lifetime.ts';
import { yuanOnly } from '../obstacles.ts';
import type { PaymentContext, Payments, PayerDevice } from '../payments.ts';
import { closeCheckout, createCheckout, NOTIFY_PATH, placeNextOrder, queryCheckout } from './checkouts.ts';
import { openClient } from './client.ts';
import { FORMS, pageOf } from './forms.ts';
import { readNotification } from './notifications.ts';
import { refundAtWeChat } from './refunds.ts';
import { examineSetup } from './setup.ts';
import { orderPath } from './transactions.ts';

export function weChatPayments(config: WeChatPayConfig): Payments {
  const client = openClient(config);
  const merchant = { client, config };

  async function place(ctx: PaymentContext, checkoutId: string, { browser, ip, openid }: PayerDevice): Promise<void> {
    const form = FORMS[browser];
    if (form !== 'JSAPI') await inTime(placeNextOrder(ctx, merchant, checkoutId, { form, ip }));
    // For a parent who has not linked WeChat, the payment page first asks WeChat for the openid, and then has the order
    // placed.
    else if (openid) await inTime(placeNextOrder(ctx, merchant, checkoutId, { form, openid }));
  }

  return {
    name: 'WeChat Pay',
    obstacle: (ctx, browser) =>
      yuanOnly(ctx) ?? (browser === 'WECHAT' && !config.hasAppSecret ? 'PROVIDER_WRONG_BROWSER' : undefined),
    async open(ctx, order) {
      const { payableUntil } = checkoutEnd(ctx);
      const checkoutId = await createCheckout(ctx, order, payableUntil);
      await place(ctx, checkoutId, order);
      return { checkoutId, url: pageOf(ctx.publicUrl, order.rechargeId), payableUntil };
    },
    reorder: (ctx, { checkoutId }, device) => place(ctx, checkoutId, device),
    query: (ctx, { checkoutId }) => inTime(queryCheckout(ctx, merchant, checkoutId)),
    close: (ctx, { checkoutId }) => inTime(closeCheckout(ctx, merchant, checkoutId)),
    refund: (ctx, order) => inTime(refundAtWeChat(ctx, client, order)),
    refundDays: { WECHAT_PAY: 365 },
    webhook: {
      path: NOTIFY_PATH,
      read: (body, headers) => readNotification(config, body, headers),
      acknowledgement: { code: 'SUCCESS' },
    },
    examine: (publicUrl) => Promise.resolve(examineSetup(config, publicUrl)),
    check: () => client.probe(orderPath(config, randomUUID().replaceAll('-', ''))),
  };
}
