// Every limit and default that is an amount of money, for the screens and the server alike.
import type { Currency } from './enums.ts';

/** Round figures near each currency's worth. They size limits and defaults, and never convert a price. */
const SCALES: Record<Currency, number> = { USD: 1, CNY: 6, HKD: 8, SGD: 1.2, CAD: 1.4, AUD: 1.4, GBP: 0.8, EUR: 1 };

/** The currency whose limits are the highest. A schema allows these, and its flow then applies the school's own. */
export const WIDEST_CURRENCY: Currency = 'HKD';

interface MoneyLimits {
  /** The least amount of a checkout, before its coupon. */
  minRecharge: number;
  /** A checkout's amount must be below this. */
  maxRecharge: number;
  /** A coupon is offered only where more than this is left to pay. */
  minAfterCoupon: number;
  /** A card's highest price before any discount. What it sells for has the narrower limits of a checkout. */
  maxCardPrice: number;
  maxCouponValue: number;
}

export function moneyLimits(currency: Currency): MoneyLimits {
  return {
    minRecharge: scaled(50, currency),
    maxRecharge: scaled(10_000, currency),
    minAfterCoupon: scaled(20, currency),
    maxCardPrice: scaled(100_000, currency),
    maxCouponValue: scaled(5000, currency),
  };
}

/** Converts an amount at the scale of 1 into a whole amount in this currency. */
export function scaled(amount: number, currency: Currency): number {
  return Math.round(amount * SCALES[currency]);
}
