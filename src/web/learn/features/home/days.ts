import { dateOf, formatDay, formatWeekday } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';

const DAY_MS = 86_400_000;

/** The number of nights until `when`. It is 0 for a lesson that began before midnight. */
export function sleepsUntil(when: string, now: string): number {
  return Math.max(0, (Date.parse(dateOf(when)) - Date.parse(dateOf(now))) / DAY_MS);
}

export function nameDay(when: string, now: string): string {
  if (dateOf(when) === dateOf(now)) return m.learn_today();
  const sleeps = sleepsUntil(when, now);
  if (sleeps === 1) return m.learn_tomorrow();
  return sleeps < 7 ? formatWeekday(when, 'long') : formatDay(when);
}
