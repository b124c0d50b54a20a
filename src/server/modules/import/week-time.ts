import type { Weekday } from '../../../contract/enums.ts';

export interface WeekTime {
  dayOfWeek: Weekday;
  /** Minutes since midnight. */
  minutes: number;
}
