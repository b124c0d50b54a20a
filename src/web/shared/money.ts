import type { Currency } from '../../contract/enums.ts';

const SYMBOLS: Record<Currency, string> = { USD: '$', CNY: '¥' };

/** `$1,080.00` */
export function formatMoney(amount: number, currency: Currency = 'USD'): string {
  // Not by Intl, which is slow to start, and home's first screen names an amount.
  const digits = Math.abs(amount)
    .toFixed(2)
    .replace(/\B(?=(\d{3})+\.)/g, ',');
  return `${amount < 0 ? '−' : ''}${SYMBOLS[currency]}${digits}`;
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
