// Pure: on which dates a group meets.
import { randomUUID } from 'node:crypto';
import type { MeetingRow } from '../modules/arrangements/meetings.ts';
import { cutoffAt } from '../modules/enrollments/timing.ts';
import type { GroupRow } from '../modules/groups/groups.ts';
import { firstOccurrence, type Occurrence, type Recurrence } from '../modules/slots/week.ts';
import { isAwayFrom, type Absence, type TimeOffRow } from '../modules/teachers/time-off.ts';
import { byStart, latest, overlap } from '../platform/clock.ts';
import type { Moment } from '../platform/context.ts';
import { instantAt, midnightOf } from '../platform/zones.ts';

export type Meeting = MeetingRow & { isTaught: boolean };

export interface GroupSnapshot extends Moment {
  group: GroupRow;
  times: (Recurrence & { id: string })[];
  /** The syllabus, in order. */
  lessonIds: string[];
  meetings: Meeting[];
  timeOff: TimeOffRow[];
  /** The live meetings that the group's teachers have outside it. */
  otherMeetings: Absence[];
}

export interface Layout {
  /** Earliest first. A meeting that has not changed is the same object as in the snapshot. */
  meetings: MeetingRow[];
  /** The meetings past the group's end. They are deleted, unless a child's record refers to them. */
  spareIds: string[];
}

/**
 * Gives a group one live meeting for each lesson, on its earliest dates. A date that must be skipped keeps a meeting
 * that is not live, by which families see why. Inside the cutoff nothing is added, and time off calls a meeting off.
 */
export function layOut(snapshot: GroupSnapshot): Layout {
  const { now, group, times, lessonIds, timeOff, otherMeetings } = snapshot;
  if (!times[0]) return { meetings: snapshot.meetings, spareIds: [] };
  const cutoff = cutoffAt(snapshot);
  const isAway = (meeting: Meeting): boolean => timeOff.some((off) => isAwayFrom(off, meeting));
  const isBusy = (meeting: Meeting): boolean =>
    otherMeetings.some((other) => other.teacherId === meeting.teacherId && overlap(other, meeting));

  const isFixed = ({ startsAt, isTaught }: Meeting): boolean => isTaught || startsAt < cutoff;
  const laid = snapshot.meetings.filter(isFixed).map((meeting) => {
    const isLost = meeting.live && !meeting.isTaught && meeting.startsAt > now && isAway(meeting);
    return isLost ? { ...meeting, live: false, calledOff: true } : meeting;
  });
  const spare = new Set(snapshot.meetings.filter((meeting) => !isFixed(meeting)));
  const firstDay = group.timesFrom ?? instantAt(midnightOf(group.firstDate), times[0].zoneId);
  const dates = datesOf(times, snapshot.meetings.length === 0 ? firstDay : latest(firstDay, cutoff));
  // Meetings from before a change of teacher or times come first, each on its own date.
  const kept = [...spare].filter(({ keptPriceFactor }) => keptPriceFactor !== null);
  function nextMeeting(): Meeting {
    const date = dates.next().value;
    const known = snapshot.meetings.find(({ slot, slotDate }) => slot === date.slot && slotDate === date.slotDate);
    return known && !spare.has(known) ? nextMeeting() : (known ?? newMeeting(group, date));
  }

  for (let missing = lessonIds.length - laid.filter(({ live }) => live).length; missing > 0;) {
    const meeting = kept.shift() ?? nextMeeting();
    spare.delete(meeting);
    const live = !meeting.calledOff && !isAway(meeting) && (meeting.live || !isBusy(meeting));
    laid.push(setLive(meeting, live));
    if (live) missing--;
  }

  const meetings = [...laid, ...[...spare].map((meeting) => setLive(meeting, false))].sort(byStart);
  return {
    meetings: numberMeetings(snapshot, meetings),
    spareIds: [...spare].filter(({ calledOff }) => !calledOff).map(({ id }) => id),
  };
}

function newMeeting({ id: groupId, teacherId, seats }: GroupRow, date: Occurrence): Meeting {
  const unheld = { lessonId: null, live: false, calledOff: false, isTaught: false, revision: 0, keptPriceFactor: null };
  return { ...date, ...unheld, id: randomUUID(), groupId, teacherId, seats };
}

export function setLive(meeting: Meeting, live: boolean): Meeting {
  return meeting.live === live ? meeting : { ...meeting, live, lessonId: live ? meeting.lessonId : null };
}

/** The meetings to come take, in order, the lessons that the earlier ones have not had. */
function numberMeetings({ now, lessonIds }: GroupSnapshot, meetings: Meeting[]): Meeting[] {
  const isHeld = ({ live, lessonId, isTaught, startsAt }: Meeting): boolean =>
    live && lessonId !== null && (isTaught || startsAt <= now);
  const had = new Set(meetings.filter(isHeld).map(({ lessonId }) => lessonId));
  const toCome = lessonIds.filter((id) => !had.has(id));
  return meetings.map((meeting) => {
    const lessonId = meeting.live && !isHeld(meeting) && toCome.shift();
    return lessonId && lessonId !== meeting.lessonId ? { ...meeting, lessonId } : meeting;
  });
}

export function* datesOf(times: Recurrence[], from: Date): Generator<Occurrence, never> {
  for (let start = from; ;) {
    const round = times.map((time) => firstOccurrence(time, start)).sort(byStart);
    yield* round;
    start = round.at(-1)?.endsAt ?? start;
  }
}
