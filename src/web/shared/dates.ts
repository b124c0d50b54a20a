// An instant arrives with the parent's offset, and is shown as the wall time it was sent with: a phone's own
// zone rules may be stale. Each function takes such an instant, or a plain date such as `2027-01-12`.
import { localeStore } from './locale.ts';

const DAY_MS = 86_400_000;
const formats = new Map<string, Intl.DateTimeFormat>();

/** `2027-01-12` */
export function dateOf(when: string): string {
  return when.slice(0, 10);
}

export function addDays(when: string, days: number): string {
  return dateOf(new Date(midnightOf(when) + days * DAY_MS).toISOString());
}

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(when: string): number {
  return (new Date(midnightOf(when)).getUTCDay() + 6) % 7;
}

export function mondayOf(when: string): string {
  return addDays(when, -weekdayOf(when));
}

/** `19:00` */
export function formatTime(instant: string): string {
  return instant.slice(11, 16);
}

/** `Tue` */
export function formatWeekday(when: string, width: 'short' | 'long' = 'short'): string {
  return format({ weekday: width }).format(midnightOf(when));
}

/** `Tue 19:00` */
export function formatWeeklyTime(instant: string): string {
  return `${formatWeekday(instant)} ${formatTime(instant)}`;
}

/** `Tue 12 Jan` */
export function formatDay(when: string): string {
  if (localeStore.get().startsWith('zh')) return `${formatMonthDay(when)} ${formatWeekday(when)}`;
  return format({ weekday: 'short', day: 'numeric', month: 'short' }).format(midnightOf(when));
}

/** `Tue 12 Jan, 19:00` */
export function formatDayTime(instant: string): string {
  return withTime(formatDay(instant), instant);
}

/** `12 Jan` */
export function formatMonthDay(when: string): string {
  return format({ day: 'numeric', month: 'short' }).format(midnightOf(when));
}

/** `Jan 2027` */
export function formatMonth(when: string): string {
  return format({ month: 'short', year: 'numeric' }).format(midnightOf(when));
}

/** `Jan` */
export function formatMonthName(when: string): string {
  return format({ month: 'short' }).format(midnightOf(when));
}

/** `12 Jan – 20 Jan`, or `12 Jan` for one day. */
export function formatDateRange(first: string, last: string): string {
  return first === last ? formatMonthDay(first) : `${formatMonthDay(first)} – ${formatMonthDay(last)}`;
}

/** `12 Jan 2027` */
export function formatDate(when: string): string {
  return format({ day: 'numeric', month: 'short', year: 'numeric' }).format(midnightOf(when));
}

/** `12 Jan 2027, 19:00` */
export function formatDateTime(instant: string): string {
  return withTime(formatDate(instant), instant);
}

function withTime(day: string, instant: string): string {
  return `${day}${localeStore.get().startsWith('zh') ? ' ' : ', '}${formatTime(instant)}`;
}

function midnightOf(when: string): number {
  return Date.parse(`${dateOf(when)}T00:00:00Z`);
}

function format(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  // Plain `en` would put the month first, which only `en-US` readers expect.
  const locale = localeStore.get() === 'en' ? 'en-GB' : localeStore.get();
  const key = locale + JSON.stringify(options);
  const known = formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  formats.set(key, known);
  return known;
}
