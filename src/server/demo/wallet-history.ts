import { randomUUID } from 'node:crypto';
import { priceOrder } from '../flows/payments/price-order.ts';
import { voidPayment } from '../flows/payments/void-payment.ts';
import { grantCoupon, listUsableCoupons } from '../modules/coupons/coupons.ts';
import type { CardRow } from '../modules/recharges/cards.ts';
import { markVoided } from '../modules/recharges/checkouts.ts';
import { createRecharge } from '../modules/recharges/recharges.ts';
import { DEMO_FAMILY_EMAIL } from '../modules/school/school.ts';
import type { Context } from '../platform/context.ts';
import { price } from './price.ts';
import { translated as t } from './translated.ts';
import { pay } from './acts.ts';
import type { Timeline } from './timeline.ts';

const STAR_COUPON = {
  name: t('Star of the week', '每周之星', '每週之星'),
  description: t(
    'For a week of good work. Use it on a recharge card.',
    '奖励一周的好表现，购买充值卡时可用。',
    '獎勵一週的好表現，購買儲值卡時可用。',
  ),
};

/** More than a page of recharges, and of coupons in each state. */
export function planWalletHistory(timeline: Timeline, parentId: string, card: CardRow): void {
  const order = { parentEmail: DEMO_FAMILY_EMAIL, rechargeCardId: card.id };
  const grant = (cause: string, value: number, days: number) => (ctx: Context) =>
    grantCoupon(ctx, parentId, {
      ...STAR_COUPON,
      cause: `demo:${cause}`,
      value: price(ctx, value),
      currency: ctx.settings.currency,
      days,
    });

  for (let week = 0; week < 11; week++) {
    timeline.on(69 - week * 6, async (ctx) => {
      const coupon = (await listUsableCoupons(ctx, parentId, card.price)).findLast(
        ({ value }) => value >= price(ctx, 10),
      );
      await pay(ctx, {
        ...(await priceOrder(ctx, parentId, { ...order, acquiredCouponId: coupon?.id })),
        method: week % 3 === 1 ? 'ALIPAY' : 'CARD',
      });
    });
    timeline.on(68 - week * 6, grant(`used:${week}`, 10, 90));
    timeline.on(66 - week * 5, grant(`missed:${week}`, 5, 7));
    timeline.on(21 - week * 2, grant(`kept:${week}`, 5, 120));
  }

  const given = { parentId, paidCredit: 0, giftCredit: 0 };
  timeline.on(40.01, async (ctx) => {
    const id = randomUUID();
    await pay(ctx, { ...given, id, type: 'STAFF', method: 'WECHAT_PAY', paidCredit: 400, paid: 7200, currency: 'CNY' });
    await voidPayment(ctx, parentId, id, 'The amount was mistyped');
  });
  timeline.on(40, (ctx) =>
    pay(ctx, {
      ...given,
      type: 'STAFF',
      method: 'WECHAT_PAY',
      paidCredit: 400,
      paid: 72_000,
      reference: '4200000000202611270000000042',
      currency: 'CNY',
      remark: 'Paid to the advisor',
    }),
  );
  timeline.on(26, (ctx) =>
    pay(ctx, {
      ...given,
      type: 'SYSTEM',
      giftCredit: 100,
      paid: 0,
      currency: ctx.settings.currency,
      remark: 'A birthday gift',
    }),
  );
  timeline.on(16, async (ctx) =>
    markVoided(
      ctx,
      (await createRecharge(ctx, { ...(await priceOrder(ctx, parentId, order)), provider: 'SANDBOX', sandboxed: true }))
        .id,
    ),
  );
}
