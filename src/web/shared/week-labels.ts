import { WEEKDAYS, type Weekday } from '../../contract/enums.ts';
import { addDays, formatWeekday } from './dates.ts';

const A_MONDAY = '2024-01-01';

/** `Tue` */
export function weekdayLabel(day: Weekday, width?: 'long'): string {
  return formatWeekday(addDays(A_MONDAY, WEEKDAYS.indexOf(day)), width);
}

/** `19:30`, from the half hour's place in its day. The day ends at `24:00`. */
export function slotLabel(index: number): string {
  return `${String(Math.floor(index / 2)).padStart(2, '0')}:${index % 2 === 0 ? '00' : '30'}`;
}
