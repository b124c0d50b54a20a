import { DAY } from '../../platform/clock.ts';
import { wallTimeAt } from '../../platform/zones.ts';
import { firstOccurrence, type Recurrence } from './week.ts';

/** Shown in the parent's zone, the two give the old weekday and time, the new ones, and the date of the change. */
export interface ClockChange {
  /** The start of the last lesson at the old time. */
  from: Date;
  /** The start of the first lesson at the new time. */
  to: Date;
}

/**
 * When a weekly time next moves on the parent's clock, because her clocks or the teacher's change and not both alike.
 * The old time is that of the first occurrence at or after `since`. Undefined if it stays so up to `until`.
 */
export function nextClockChange(
  time: Recurrence,
  parentZoneId: string,
  since: Date,
  until: Date,
): ClockChange | undefined {
  for (let last = firstOccurrence(time, since); ;) {
    const next = firstOccurrence(time, last.endsAt);
    if (next.startsAt > until) return undefined;
    if (wallTimeAt(next.startsAt, parentZoneId) - wallTimeAt(last.startsAt, parentZoneId) !== 7 * DAY)
      return { from: last.startsAt, to: next.startsAt };
    last = next;
  }
}
