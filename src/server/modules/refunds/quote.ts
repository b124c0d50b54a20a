import type { RefundQuote } from '../../../contract/api.ts';
import { CURRENCIES, type Currency } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import { listBooked } from '../arrangements/arrangements.ts';
import { priceAsPaid } from '../credits/prices.ts';
import { cutoffAt } from '../enrollments/timing.ts';
import { isReversed } from '../recharges/reversals.ts';
import { listPurchases } from '../recharges/unused-credit.ts';
import type { Share } from './refunds.ts';

export interface Quote {
  shares: Share[];
  leftOut: Record<RefundQuote['leftOut'][number]['reason'], number>;
}

export interface Total {
  currency: Currency;
  cents: number;
}

/** Unused paid credit, at the price paid. The gift of a purchase that is refunded lapses. */
export async function quoteRefund(ctx: Context, parentId: string): Promise<Quote> {
  const held = (await listBooked(ctx, parentId))
    .filter(({ startsAt }) => startsAt < cutoffAt(ctx))
    .reduce((sum, { cost }) => sum + cost, 0);
  const quote: Quote = { shares: [], leftOut: { HELD: held, NO_PRICE: 0, REVERSED: 0, GIFT: 0 } };

  for (const purchase of await listPurchases(ctx, parentId, held)) {
    const { id: rechargeId, unusedPaid: credit, unusedGift: gift, currency } = purchase;
    const cents = priceAsPaid(purchase, credit);
    if (await isReversed(ctx, purchase)) quote.leftOut.REVERSED += credit + gift + purchase.frozenCredit;
    else if (cents > 0) quote.shares.push({ rechargeId, credit, gift, cents, currency });
    else {
      quote.leftOut.NO_PRICE += credit;
      quote.leftOut.GIFT += gift;
    }
  }
  return quote;
}

/** Currencies are never summed. */
export function totalsOf(amounts: Total[]): Total[] {
  return CURRENCIES.map((currency) => ({
    currency,
    cents: amounts.reduce((sum, amount) => sum + (amount.currency === currency ? amount.cents : 0), 0),
  })).filter(({ cents }) => cents > 0);
}

/** All that leaves the balance: the paid credit, and the gift with it. */
export function creditOf(shares: Share[]): number {
  return shares.reduce((sum, { credit, gift }) => sum + credit + gift, 0);
}
