// Accessible names for controls that show a day in short. Each contains the visible text, so that voice control
// finds the control by it (WCAG 2.5.3).
import { formatMonthName, formatWeekday } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';

/** `Monday` for `Mon`. A Chinese short form is not part of the long one, so it stays. */
export function weekdayName(short: string, long: string): string {
  return long.startsWith(short) ? long : short;
}

/** `Fri 8 Jan` for `Fri 8`. */
export function datedDayName(date: string): string {
  return m.day_name({ weekday: formatWeekday(date), day: Number(date.slice(8, 10)), month: formatMonthName(date) });
}
