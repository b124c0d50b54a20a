import type { Currency } from '../../contract/enums.ts';

const SYMBOLS: Record<Currency, string> = { USD: '$', CNY: '¥' };
const twoDecimals = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** `$1,080.00` */
export function formatMoney(amount: number, currency: Currency = 'USD'): string {
  return `${amount < 0 ? '−' : ''}${SYMBOLS[currency]}${twoDecimals.format(Math.abs(amount))}`;
}

/** `$50.00 + ¥700.00`: currencies are never summed. */
export function formatTotals(totals: { amount: number; currency: Currency }[]): string {
  return totals.map(({ amount, currency }) => formatMoney(amount, currency)).join(' + ');
}

/** `$25`, for an offer named in a sentence. Prices use `formatMoney`. */
export function formatOffer(dollars: number): string {
  return formatMoney(dollars).replace(/\.00$/, '');
}
