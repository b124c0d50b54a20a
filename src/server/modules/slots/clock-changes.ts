import { SLOT_MINUTES } from '../../../contract/field-rules.ts';
import { after, before, DAY, HOUR, latest, WEEK } from '../../platform/clock.ts';
import { transitionsBetween, wallTimeAt } from '../../platform/zones.ts';
import { isInTerm, termsOf, type Term } from './terms.ts';
import { firstOccurrence, type Recurrence } from './week.ts';
import type { WeeklyTime } from './weekly-times.ts';

/** No zone's clocks jump by more. */
const LONGEST_JUMP = 2 * HOUR;

/**
 * Shown in the parent's zone, these two instants give the old weekday and time, the new ones, and the date of the
 * change.
 */
export interface ClockChange {
  /** The start of the last lesson at the old time. */
  from: Date;
  /** The start of the first lesson at the new time. */
  to: Date;
}

/**
 * When a weekly time next moves on the parent's clock, because the parent's and the teacher's clocks do not change
 * alike. The old time is that of the first occurrence at or after `since`. Undefined if it does not move before
 * `until`.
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
    if (wallTimeAt(next.startsAt, parentZoneId) - wallTimeAt(last.startsAt, parentZoneId) !== WEEK)
      return { from: last.startsAt, to: next.startsAt };
    last = next;
  }
}

/** Lessons that were booked before a handover keep their instants, so the time moves only after the last of them. */
export function afterKeptLessons(
  change: ClockChange,
  time: Recurrence,
  lessons: { startsAt: Date; moved: boolean }[],
): ClockChange {
  const kept = lessons.find(({ startsAt, moved }) => {
    const apart = Math.abs(startsAt.getTime() - change.to.getTime());
    return !moved && apart > 0 && apart <= LONGEST_JUMP;
  });
  if (!kept) return change;
  const to = firstOccurrence(time, after(change.to, DAY)).startsAt;
  return afterKeptLessons({ from: kept.startsAt, to }, time, lessons);
}

/**
 * `nextClockChange` for each teacher who has a weekly time in turn. The step to the next teacher is on that teacher's
 * clock.
 */
export function clockChangesOfTerms(
  time: WeeklyTime,
  parentZoneId: string,
  { since, until }: { since: Date; until: Date },
  booked: { enrollmentId: string; startsAt: Date; moved: boolean }[],
): (ClockChange & { term: Term })[] {
  const { startsFrom, enrollmentId } = time;
  if (!startsFrom) return [];
  const own = booked.filter((lesson) => lesson.enrollmentId === enrollmentId);
  return termsOf(time).flatMap((term) => {
    const from = new Date(Math.max(latest(since, startsFrom).getTime(), term.from));
    const change = nextClockChange(term, parentZoneId, from, until);
    return change && isInTerm(term, change.from) ? { ...afterKeptLessons(change, term, own), term } : [];
  });
}

/**
 * `nextClockChange` for any slot of one teacher's week, given its first start from `since` on. Slots that pass every
 * change of either zone's clocks after the same number of weeks move alike, so each such case is worked out once.
 */
export function clockChangesOfWeek(
  zoneId: string,
  parentZoneId: string,
  since: Date,
  weeks: number,
): (slot: number, startsAt: Date) => ClockChange | undefined {
  const transitions = [zoneId, parentZoneId].flatMap((zone) =>
    transitionsBetween(zone, before(since, DAY), after(since, (weeks + 2) * WEEK)),
  );
  const cases = new Map<string, { startsAt: Date; change?: ClockChange }>();

  return (slot, startsAt) => {
    if (transitions.length === 0) return undefined;
    const waits = transitions.map((transition) => (transition - startsAt.getTime()) / WEEK);
    // So close to a change, an earlier one can decide on which side of it the slot falls.
    const isBorderline = waits.some((wait) => Math.abs(wait - Math.round(wait)) * WEEK <= LONGEST_JUMP);
    const key = isBorderline ? `slot ${slot}` : waits.map(Math.floor).join();
    const time = { slot, zoneId, duration: SLOT_MINUTES };
    const known = cases.get(key) ?? {
      startsAt,
      change: nextClockChange(time, parentZoneId, startsAt, after(startsAt, weeks * WEEK + DAY)),
    };
    cases.set(key, known);
    const later = startsAt.getTime() - known.startsAt.getTime();
    return known.change && { from: after(known.change.from, later), to: after(known.change.to, later) };
  };
}
