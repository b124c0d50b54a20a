import type { Slot } from '../../../../contract/api.ts';
import { WEEKDAYS } from '../../../../contract/enums.ts';
import { dateOf, formatTime, weekdayOf } from '../../../shared/dates.ts';

/** Up to this many closed half hours between two offered ones are drawn, so that the grid reads as one stretch. */
const LONGEST_GAP_SHOWN = 2;

export interface SlotDay {
  /** Identifies the day's tab in the URL. */
  key: string;
  date: string;
  slots: Slot[];
}

/** Monday to Sunday on the parent's clock, whichever day it is for the teacher. */
export function byWeekday(slots: Slot[]): SlotDay[] {
  return WEEKDAYS.flatMap((weekday, number) =>
    dayOf(
      weekday.toLowerCase(),
      slots.filter(({ startTime }) => weekdayOf(startTime) === number),
    ),
  );
}

/** For a single lesson. The coming week may begin and end on the same weekday, so each date has its own tab. */
export function byDate(slots: Slot[]): SlotDay[] {
  const dates = new Set(slots.filter(isOffered).map(({ startTime }) => dateOf(startTime)));
  return [...dates].sort().flatMap((date) =>
    dayOf(
      date,
      slots.filter(({ startTime }) => dateOf(startTime) === date),
    ),
  );
}

function dayOf(key: string, slots: Slot[]): SlotDay[] {
  const inOrder = [...slots].sort((a, b) => formatTime(a.startTime).localeCompare(formatTime(b.startTime)));
  return inOrder[0] ? [{ key, date: dateOf(inOrder[0].startTime), slots: withoutLongGaps(inOrder) }] : [];
}

function withoutLongGaps(slots: Slot[]): Slot[] {
  const shown: Slot[] = [];
  let gap: Slot[] = [];
  for (const slot of slots) {
    if (isOffered(slot)) {
      if (shown.length > 0 && gap.length <= LONGEST_GAP_SHOWN) shown.push(...gap);
      shown.push(slot);
      gap = [];
    } else gap.push(slot);
  }
  return shown;
}

/** A time that the teacher offers is drawn even if this child cannot have it, to say why. */
export function isOffered(slot: Slot): boolean {
  return slot.status !== 'FREE' || Boolean(slot.obstacle);
}
