// How a course stops, ends and is reopened.
import type { EnrollmentStatus, SuspendReason } from '../../../contract/enums.ts';
import { cutoffAt, heldWhileSuspended, nextWeek, type SlotHold } from '../../modules/enrollments/timing.ts';
import { isOfTime } from '../../modules/slots/terms.ts';
import type { WeeklyTime } from '../../modules/slots/weekly-times.ts';
import { Refusal } from '../../platform/refusal.ts';
import {
  bookedOf,
  enrollmentOf,
  groupDatesOf,
  timesOf,
  type Enrollment,
  type Family,
  type Lesson,
  type ShelvedLesson,
} from '../family.ts';
import { shelve, withdraw } from './lessons.ts';

/**
 * Suspends a course. Its moved lessons and make-ups go on the shelf, so that a restart brings back the chosen times.
 */
export function suspend(
  before: Family,
  id: string,
  suspendReason: SuspendReason = 'LEAVE',
  since = before.now,
): Family {
  const cutoff = cutoffAt(before);
  const chosen = [...bookedOf(before), ...before.shelf].filter(
    ({ enrollmentId, moved, startsAt }) => enrollmentId === id && moved && startsAt >= cutoff,
  );
  const family = setSlotHold(shelve(withdrawFrom(before, id, cutoff), chosen), id, heldWhileSuspended(before, since));
  return reviseEnrollment(family, id, { status: 'SUSPENDED', suspendReason, suspendedAt: since, lapsesAt: null });
}

export function suspendLapsed(before: Family): Family {
  let family = before;
  for (const { id, lapsesAt } of before.enrollments)
    if (lapsesAt && lapsesAt < family.now) family = suspend(family, id, 'INSUFFICIENT', lapsesAt);
  return family;
}

export function rearrange(family: Family, id: string): Family {
  const from = enrollmentOf(family, id).trial ? cutoffAt(family) : givenUpFrom(family, id);
  return setStatus(releaseAll(withdrawFrom(family, id, from), id), id, 'CREATED');
}

/** The instant from which giving up a weekly time withdraws its lessons. A running course keeps this week's. */
export function givenUpFrom(family: Family, id: string): Date {
  return enrollmentOf(family, id).status === 'SUSPENDED' ? cutoffAt(family) : nextWeek(family, family.parent.zoneId);
}

export function cancel(family: Family, id: string): Family {
  return setStatus(releaseAll(withdrawFrom(family, id, cutoffAt(family)), id), id, 'CANCELED');
}

export function finish(family: Family, id: string): Family {
  return setStatus(releaseAll(withdrawFrom(family, id, cutoffAt(family)), id), id, 'FINISHED');
}

/** When a group ends, a member who had started is finished. One who only held a seat may choose another group. */
export function leaveEndedGroup(before: Family, groupId: string): Family {
  const members = new Set(before.times.flatMap((time) => (time.groupId === groupId ? time.enrollmentId : [])));
  return [...members].reduce(
    (family, id) => (enrollmentOf(family, id).status === 'CREATED' ? releaseAll(family, id) : finish(family, id)),
    before,
  );
}

export function recreate(family: Family, id: string): Family {
  const enrollment = enrollmentOf(family, id);
  if (enrollment.isChildDeleted) throw new Refusal('NOT_FOUND');
  if (!enrollment.isCourseOffered) throw new Refusal('COURSE_NOT_OFFERED');
  if (!enrollment.isCourseReady) throw new Refusal('COURSE_NOT_READY');
  if (isCountedTrial(family, enrollment)) throw new Refusal('TRIAL_USED');
  return setStatus(family, id, 'CREATED');
}

/**
 * Whether a trial counts against the limit: while it is booked, and for good once taken or forfeited. Trials of deleted
 * children count too.
 */
export function isCountedTrial(family: Family, { id, trial, status, isTrialUsed }: Enrollment): boolean {
  return trial && (status === 'STARTED' || isTrialUsed || bookedOf(family, id).length > 0);
}

/** In a group, a lesson remains while any meeting still to come has no outcome for this child. */
export function hasLessonsLeft(family: Family, id: string): boolean {
  const { type, round, finishedLessons, lessonCount, hasFinishedLast } = enrollmentOf(family, id);
  if (type === 'VIP') return finishedLessons < lessonCount;

  const own = family.lessons.filter((lesson) => lesson.enrollmentId === id && lesson.round === round);
  if (own.some(({ status }) => status === 'BOOKED')) return true;
  const groupId = timesOf(family, id)[0]?.groupId;
  // A child who has given up the seat is done only after finishing the course's last lesson.
  if (!groupId) return !hasFinishedLast;
  return groupDatesOf(family, groupId, family.now).some(
    (meeting) => meeting.live && !own.some(({ meetingId }) => meetingId === meeting.id),
  );
}

/** Withdraws an enrollment's lessons from an instant on. With `time`, only that weekly time's lessons. */
export function withdrawFrom(family: Family, id: string, from: Date, time?: WeeklyTime): Family {
  const isAffected = (lesson: Lesson | ShelvedLesson): boolean =>
    lesson.enrollmentId === id && lesson.startsAt >= from && (!time || isOfTime(time, lesson));
  const shelf = family.shelf.filter((lesson) => !isAffected(lesson));
  return withdraw({ ...family, shelf }, bookedOf(family).filter(isAffected), 'ASKED');
}

/** Releases an enrollment's weekly times, or its seat in a group. */
export function releaseAll(family: Family, id: string): Family {
  return { ...family, times: family.times.filter(({ enrollmentId }) => enrollmentId !== id) };
}

export function setSlotHold(family: Family, id: string, hold: SlotHold): Family {
  const times = family.times.map((time) => (time.enrollmentId === id ? { ...time, ...hold, hasRun: false } : time));
  return { ...family, times };
}

/** Sets an enrollment's status. Going from FINISHED to any other begins the course anew. */
export function setStatus(family: Family, id: string, status: Exclude<EnrollmentStatus, 'SUSPENDED'>): Family {
  const { now } = family;
  const { status: was, round } = enrollmentOf(family, id);
  const stamps = {
    CREATED: {
      ...(was === 'FINISHED' && { round: round + 1, finishedLessons: 0, finishedLessonIds: [] }),
      finishedAt: null,
      canceledAt: null,
    },
    STARTED: { startedAt: now },
    FINISHED: { finishedAt: now },
    CANCELED: { canceledAt: now },
  };
  const cleared = { suspendReason: null, lapsesAt: null, lapsedHolds: null };
  return reviseEnrollment(family, id, { status, ...cleared, ...stamps[status] });
}

export function reviseEnrollment(family: Family, id: string, changes: Partial<Enrollment>): Family {
  const enrollments = family.enrollments.map((each) => (each.id === id ? { ...each, ...changes } : each));
  return { ...family, enrollments };
}
