// How money is written, by the screens and the server alike.
import type { Currency } from './enums.ts';

export const CURRENCY_SIGNS: Record<Currency, string> = {
  USD: '$',
  CNY: '¥',
  HKD: 'HK$',
  SGD: 'S$',
  CAD: 'CA$',
  AUD: 'A$',
  GBP: '£',
  EUR: '€',
};

/** Such as `$1,080.00`. */
export function formatMoney(amount: number, currency: Currency): string {
  // Intl is not used, since it is slow to start and home's first screen shows an amount.
  const digits = Math.abs(amount)
    .toFixed(2)
    .replace(/\B(?=(\d{3})+\.)/g, ',');
  return `${amount < 0 ? '−' : ''}${CURRENCY_SIGNS[currency]}${digits}`;
}

/** Such as `$25`, for an offer named in a sentence. Prices use `formatMoney`. */
export function formatOffer(amount: number, currency: Currency): string {
  return formatMoney(amount, currency).replace(/\.00$/, '');
}
