// Pure: a running group's meetings, once it has another teacher or other weekly times from a date.
import { isDropped } from '../modules/arrangements/meetings.ts';
import { firstOccurrence, slotAt, startOn, type Occurrence, type Recurrence } from '../modules/slots/week.ts';
import { isAwayFrom } from '../modules/teachers/time-off.ts';
import { after, byStart, HOUR, latest, overlap, WEEK, type Span } from '../platform/clock.ts';
import { datesOf, layOut, setLive, type GroupSnapshot, type Layout, type Meeting } from './group-layout.ts';

export interface GroupTerms {
  teacherId: string;
  /** The new weekly times, on the new teacher's clock. */
  times: GroupSnapshot['times'];
  /** When the new terms begin, outside the cutoff. */
  from: Date;
}

/** How far a meeting may move, in order of preference: not at all, within its day, within its week. */
const REACHES = [1, 12 * HOUR, WEEK];

/**
 * Moves each meeting from that date on to a new date, with its children, their costs and their cancellations. One that
 * was called off stays so. Earlier meetings do not move, and keep `priceFactor`, the group's factor so far.
 */
export function layOutAnew(
  snapshot: GroupSnapshot,
  { teacherId, times, from }: GroupTerms,
  priceFactor: number,
): Layout & { timesFrom: Date } {
  const stays = ({ startsAt, isTaught }: Meeting): boolean => isTaught || startsAt < from;
  const earlier = snapshot.meetings.filter(stays);
  const later = snapshot.meetings.filter((meeting) => !stays(meeting));
  const timesFrom = latest(from, ...earlier.flatMap(({ startsAt, endsAt }) => (startsAt < from ? endsAt : [])));
  const dates = pairWithDates(later, listDates(times, timesFrom, after(later.at(-1)?.startsAt ?? from, WEEK)));

  const isBusy = (date: Span): boolean =>
    snapshot.otherMeetings.some((other) => other.teacherId === teacherId && overlap(other, date));
  const isAway = (date: Span): boolean => snapshot.timeOff.some((off) => isAwayFrom(off, { ...date, teacherId }));

  function relocate(meeting: Meeting): Meeting {
    const date = dates.get(meeting);
    if (!date) return { ...setLive(meeting, false), slot: null, slotDate: null, keptPriceFactor: null };
    const moved = { ...meeting, ...date, keptPriceFactor: null };
    const hasSubstitute = meeting.slot !== null && meeting.teacherId !== snapshot.group.teacherId;
    if (meeting.calledOff && hasSubstitute) return moved;
    // If its time does not change, a meeting stays with its present teacher rather than being lost.
    if (meeting.live && byStart(meeting, date) === 0 && (hasSubstitute || isBusy(date) || isAway(date))) return moved;
    return setLive({ ...moved, teacherId }, meeting.live && !isBusy(date));
  }

  const meetings = [
    ...earlier.map((meeting) =>
      meeting.slot === null ? meeting : { ...meeting, slot: null, slotDate: null, keptPriceFactor: priceFactor },
    ),
    ...later.map(relocate),
  ].sort(byStart);
  const group = { ...snapshot.group, teacherId, timesFrom };
  return { ...layOut({ ...snapshot, group, times, meetings }), timesFrom };
}

/** The slot of another zone's week on which a time next falls. Undefined if that is not on the half hour there. */
export function sameTimeIn(zoneId: string, time: Recurrence, from: Date): number | undefined {
  const { startsAt } = firstOccurrence(time, from);
  const slot = slotAt(startsAt, zoneId);
  const { slotDate } = firstOccurrence({ ...time, slot, zoneId }, startsAt);
  return startOn(slotDate, slot, zoneId).getTime() === startsAt.getTime() ? slot : undefined;
}

function listDates(times: Recurrence[], from: Date, until: Date): Occurrence[] {
  const dates = [];
  for (const date of datesOf(times, from)) {
    if (date.startsAt > until) break;
    dates.push(date);
  }
  return dates;
}

function pairWithDates(meetings: Meeting[], dates: Occurrence[]): Map<Meeting, Occurrence> {
  const pairs = new Map<Meeting, Occurrence>();
  const open = [...dates];
  for (const reach of REACHES) {
    for (const meeting of meetings) {
      // A meeting that an earlier change left without a date comes back only at its own time.
      if (pairs.has(meeting) || (isDropped(meeting) && reach !== REACHES[0])) continue;
      const place = open.findIndex((date) => Math.abs(byStart(date, meeting)) < reach);
      const [date] = place < 0 ? [] : open.splice(place, 1);
      if (date) pairs.set(meeting, date);
    }
  }
  return pairs;
}
