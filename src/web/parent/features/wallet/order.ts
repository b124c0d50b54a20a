import type { AcquiredCoupon, RechargeCard, School } from '../../../../contract/api.ts';
import { priceOf } from '../../../../contract/card-price.ts';
import type { Currency } from '../../../../contract/enums.ts';
import { moneyLimits, scaled } from '../../../../contract/money-limits.ts';
import { plain } from '../../../../contract/typed/characters.ts';
import { readNumber } from '../../../../contract/typed/numbers.ts';
import { m } from '../../../shared/messages.ts';

/** What the parent is about to buy. The server prices it again at checkout. */
export interface Order {
  lessons: number;
  total: number;
  currency: Currency;
  request: { rechargeCardId: string; acquiredCouponId: string | undefined } | { amount: number };
}

export function cardOrder(card: RechargeCard, coupon: AcquiredCoupon | undefined): Order {
  return {
    lessons: lessonsOf(card),
    total: priceOf(card) - (coupon?.couponValue ?? 0),
    currency: card.currency,
    request: { rechargeCardId: card.id, acquiredCouponId: coupon?.id },
  };
}

export function amountOrder(text: string, { currency, rules }: Pick<School, 'currency' | 'rules'>): Order | undefined {
  if (!plain(text) || amountProblem(text, currency)) return undefined;
  const amount = amountIn(text);
  const hundredths = Math.floor((Math.round(amount * 100) * 100) / Math.round(rules.listPrice * 100));
  return { lessons: hundredths / 100, total: amount, currency, request: { amount } };
}

/** An empty amount is not an error, since the parent may still choose a card. */
export function amountProblem(text: string, currency: Currency): string | undefined {
  if (!plain(text)) return undefined;
  const amount = amountIn(text);
  if (Number.isNaN(amount))
    return m.wallet_amount_malformed({ whole: scaled(120, currency), decimal: `${scaled(62, currency)}.50` });
  const { minRecharge, maxRecharge } = moneyLimits(currency);
  const inWords = (limit: number): string => m.currency_amount({ amount: limit, currency });
  if (amount < minRecharge) return m.wallet_amount_too_small({ limit: inWords(minRecharge) });
  if (amount >= maxRecharge) return m.wallet_amount_too_large({ limit: inWords(maxRecharge) });
  return undefined;
}

function lessonsOf(card: RechargeCard): number {
  return Math.round((card.lessons + card.award) * 100) / 100;
}

function amountIn(text: string): number {
  const amount = readNumber(text, 2);
  return typeof amount === 'number' ? amount : NaN;
}
