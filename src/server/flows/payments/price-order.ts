import { priceOf } from '../../../contract/card-price.ts';
import { refuseOtherCurrency, shareCurrencyLock } from '../../modules/school/currency.ts';
import type { Context } from '../../platform/context.ts';
import type { Currency } from '../../../contract/enums.ts';
import { moneyLimits } from '../../../contract/money-limits.ts';
import { listUsableCoupons } from '../../modules/coupons/coupons.ts';
import { creditForPrice, toHundredths } from '../../modules/credits/prices.ts';
import { getCardOnSale } from '../../modules/recharges/cards.ts';
import type { Sale } from '../../modules/recharges/recharges.ts';
import { Refusal } from '../../platform/refusal.ts';

export interface Order {
  parentEmail?: string;
  rechargeCardId?: string;
  acquiredCouponId?: string;
  /** An amount of money to pay, in place of a card. */
  amount?: number;
  expectedPaid?: number;
  expectedLessons?: number;
  expectedCurrency?: Currency;
}

/** What the order costs and grants, or why it cannot be sold. */
export async function priceOrder(ctx: Context, parentId: string, order: Order): Promise<Sale> {
  const settings = await shareCurrencyLock(ctx);
  refuseOtherCurrency(ctx, settings, order.expectedCurrency);
  const { currency } = settings;
  const sale = { parentId, type: 'USER', currency, email: order.parentEmail } as const;
  if (!order.rechargeCardId) {
    if (order.amount === undefined) throw new Refusal('CARD_REQUIRED');
    if (order.acquiredCouponId) throw new Refusal('COUPON_UNUSABLE');
    const paid = withinLimits(toHundredths(order.amount), currency);
    return { ...sale, paid, paidCredit: creditForPrice(paid, settings.listPrice), giftCredit: 0 };
  }

  const card = await getCardOnSale(ctx, order.rechargeCardId);
  const price = withinLimits(priceOf(card), currency);
  const cardSale = {
    ...sale,
    paid: price,
    cardId: card.id,
    cardName: card.name,
    paidCredit: card.lessons,
    giftCredit: card.award,
  };
  if (!order.acquiredCouponId) return cardSale;

  const coupon = (await listUsableCoupons(ctx, parentId, price)).find(({ id }) => id === order.acquiredCouponId);
  if (!coupon) throw new Refusal('COUPON_UNUSABLE');
  return {
    ...cardSale,
    paid: price - coupon.value,
    couponId: coupon.id,
    couponName: coupon.name,
    couponValue: coupon.value,
  };
}

export function withinLimits(cents: number, currency: Currency): number {
  const { minRecharge: min, maxRecharge: max } = moneyLimits(currency);
  if (cents < toHundredths(min)) throw new Refusal('AMOUNT_TOO_SMALL', { min, currency });
  if (cents >= toHundredths(max)) throw new Refusal('AMOUNT_TOO_LARGE', { max, currency });
  return cents;
}
