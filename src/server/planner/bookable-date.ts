// Decides whether a child may have a lesson on one date, and if not, why. The plan, moves and extra lessons ask it.
import type { SkipReason } from '../../contract/enums.ts';
import type { BookingEnrollment } from '../modules/enrollments/enrollments.ts';
import { isOnLeave } from '../modules/enrollments/leaves.ts';
import { cutoffAt, nextWeek } from '../modules/enrollments/timing.ts';
import { isInTerm, termsOf } from '../modules/slots/terms.ts';
import { firstOccurrence } from '../modules/slots/week.ts';
import type { WeeklyTime } from '../modules/slots/weekly-times.ts';
import { before, DAY, latest, overlap, type Span } from '../platform/clock.ts';
import { bookedOf, type Family, type GroupMeeting, type Lesson } from './family.ts';
import { unspentMeetings } from './group-openings.ts';

export interface WantedDate extends Span {
  studentId: string;
  teacherId: string;
  groupPlace?: { meeting: GroupMeeting; freeSeats: number[] };
}

/** Why the child cannot have a lesson on one date, or undefined if the date is free. */
export function whyNotOn(
  family: Pick<Family, 'leaves' | 'lessons' | 'ownMeetingIds'> & {
    school: Pick<Family['school'], 'timeOff' | 'meetings'>;
  },
  date: WantedDate,
): SkipReason | undefined {
  const { studentId, teacherId, groupPlace } = date;
  const timeOff = family.school.timeOff.filter((off) => overlap(off, date));
  if (timeOff.some((off) => off.teacherId === null)) return 'SCHOOL_CLOSED';
  if (timeOff.some((off) => off.teacherId === teacherId)) return 'TEACHER_AWAY';
  if (groupPlace?.meeting.live === false) return groupPlace.meeting.calledOff ? 'TEACHER_AWAY' : 'TEACHER_BUSY';
  if (family.leaves.some((leave) => isOnLeave(leave, studentId, date.startsAt))) return 'FAMILY_LEAVE';

  const meanwhile = family.lessons.filter((lesson) => lesson.status !== 'CANCELED' && overlap(lesson, date));
  if (meanwhile.some((lesson) => lesson.studentId === studentId)) return 'CHILD_BUSY';
  if (groupPlace) return groupPlace.freeSeats.length > 0 ? undefined : 'GROUP_FULL';
  const isBusy =
    meanwhile.some((lesson) => lesson.teacherId === teacherId) ||
    family.school.meetings.get(teacherId)?.some((other) => overlap(other, date) && !family.ownMeetingIds.has(other.id));
  return isBusy ? 'TEACHER_BUSY' : undefined;
}

type OccurrenceKey = Pick<Lesson, 'enrollmentId' | 'occurrenceTeacherId' | 'occurrenceSlot' | 'occurrenceDate'>;

/** An occurrence that has a lesson, however that was moved or cancelled, is never booked again. */
export function isSpent(family: Family, key: OccurrenceKey): boolean {
  const standsForIt = (had: OccurrenceKey): boolean => isSameOccurrence(had, key);
  return family.lessons.some(standsForIt) || family.shelf.some(standsForIt);
}

export function isSameOccurrence(one: OccurrenceKey, other: OccurrenceKey): boolean {
  return (
    one.occurrenceDate === other.occurrenceDate &&
    one.occurrenceSlot === other.occurrenceSlot &&
    one.enrollmentId === other.enrollmentId &&
    one.occurrenceTeacherId === other.occurrenceTeacherId
  );
}

/** What clashes with a trial on that date: the child's lesson, or a time held for one. */
export function findTrialClash(
  family: Family,
  trial: BookingEnrollment,
  date: Span,
): { enrollmentId: string } | undefined {
  const isOther = (each: { studentId: string; enrollmentId: string }): boolean =>
    each.studentId === trial.studentId && each.enrollmentId !== trial.id;
  const fallsOnIt = (time: WeeklyTime): boolean => {
    if (time.trial) return !time.startsFrom && overlap(firstOccurrence(time, cutoffAt(family)), date);
    const from = time.startsFrom ?? nextWeek(family, family.parent.zoneId);
    if (time.groupId)
      return unspentMeetings(family, time.enrollmentId, time.groupId, from).some((meeting) => overlap(meeting, date));
    const term = termsOf(time).find((each) => isInTerm(each, date.startsAt)) ?? time;
    const near = firstOccurrence(term, latest(from, before(date.startsAt, DAY)));
    const key = { occurrenceTeacherId: term.teacherId, occurrenceSlot: term.slot, occurrenceDate: near.slotDate };
    return overlap(near, date) && !isSpent(family, { ...key, enrollmentId: time.enrollmentId });
  };
  return (
    bookedOf(family).find((lesson) => isOther(lesson) && overlap(lesson, date)) ??
    family.times.find((time) => isOther(time) && fallsOnIt(time))
  );
}
