// What the screens and the server both know of teachers' pay.
import { CURRENCIES, type Currency } from './enums.ts';
import { formatMoney } from './money.ts';

const WITHOUT_CENTS = ['CLP', 'JPY', 'KRW', 'VND'] as const;

/** More currencies than the school can sell in, since a teacher may live anywhere. */
export const PAY_CURRENCIES = [
  ...CURRENCIES,
  ...(['AED', 'ARS', 'BRL', 'CHF', 'COP', 'CZK', 'DKK', 'EGP', 'HUF', 'IDR'] as const),
  ...(['ILS', 'INR', 'KES', 'MOP', 'MXN', 'MYR', 'NGN', 'NOK', 'NZD', 'PHP'] as const),
  ...(['PKR', 'PLN', 'RON', 'RSD', 'SEK', 'THB', 'TRY', 'TWD', 'UAH', 'ZAR'] as const),
  ...WITHOUT_CENTS,
] as const;
export type PayCurrency = (typeof PAY_CURRENCIES)[number];

/** Wide enough for the currencies with the smallest units. */
export const PAY_LIMITS = { rate: 10_000_000, adjustment: 1_000_000_000, reason: 200 };

export const PAY_MONTH = /^20\d\d-(0[1-9]|1[0-2])$/;

/** Each is also the name of its rate. */
export const LESSON_KINDS = ['oneToOne', 'group', 'trial'] as const;
export type LessonKind = (typeof LESSON_KINDS)[number];

/** MISSED: no child came, by absence or late cancellation. NOT_HELD earns nothing. */
export const PAY_OUTCOMES = ['TAUGHT', 'MISSED', 'NOT_HELD'] as const;
export type PayOutcome = (typeof PAY_OUTCOMES)[number];

/** LATE and CORRECTION are for a lesson of a closed month: its first pay, and a change to its pay. */
export const LESSON_LINE_TYPES = ['LESSON', 'LATE', 'CORRECTION'] as const;
export type LessonLineType = (typeof LESSON_LINE_TYPES)[number];

export const WAITING_REASONS = ['NO_OUTCOME', 'NO_RATE'] as const;
export type WaitingReason = (typeof WAITING_REASONS)[number];

export function decimalsOf(currency: PayCurrency): 0 | 2 {
  return (WITHOUT_CENTS as readonly string[]).includes(currency) ? 0 : 2;
}

/** A currency that the school could sell in has its sign, and any other its code. */
export function formatPay(amount: number, currency: PayCurrency): string {
  if ((CURRENCIES as readonly string[]).includes(currency)) return formatMoney(amount, currency as Currency);
  const digits = Math.abs(amount).toLocaleString('en', { minimumFractionDigits: decimalsOf(currency) });
  return `${amount < 0 ? '−' : ''}${currency} ${digits}`;
}

/** Takes and gives a month written `2027-01`. */
export function addMonths(month: string, count: number): string {
  const first = new Date(`${month}-01T00:00:00Z`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}
