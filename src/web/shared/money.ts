import type { Currency } from '../../contract/enums.ts';

const SYMBOLS: Record<Currency, string> = { USD: '$', CNY: '¥' };
const twoDecimals = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** `$1,080.00` */
export function formatMoney(amount: number, currency: Currency = 'USD'): string {
  return `${amount < 0 ? '−' : ''}${SYMBOLS[currency]}${twoDecimals.format(Math.abs(amount))}`;
}

/** `$50.00 + ¥700.00`: each currency is summed apart. */
export function formatTotals(amounts: { amount: number; currency: Currency }[]): string {
  const totals = new Map<Currency, number>();
  for (const { amount, currency } of amounts) totals.set(currency, (totals.get(currency) ?? 0) + amount);
  return Array.from(totals, ([currency, total]) => formatMoney(total, currency)).join(' + ');
}

/** `$25`, for an offer named in a sentence. Prices use `formatMoney`. */
export function formatOffer(dollars: number): string {
  return formatMoney(dollars).replace(/\.00$/, '');
}
