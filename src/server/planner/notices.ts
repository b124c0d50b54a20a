// Pure: what a plan has to tell the teachers and the parent.
import { heldWhileSuspended } from '../modules/enrollments/timing.ts';
import type { NewNotice } from '../modules/notices/notify.ts';
import { cancellationNotice } from '../modules/notices/tell-parent.ts';
import type { TimetableChange } from '../modules/notices/tell-teacher.ts';
import { clockChangesOfTerms } from '../modules/slots/clock-changes.ts';
import { isOfTime } from '../modules/slots/terms.ts';
import { after, before, byStart, DAY, WEEK } from '../platform/clock.ts';
import { compareLessons } from './effect.ts';
import { bookedOf, groupDatesOf, timesOf, type Family, type Lesson } from './family.ts';
import type { Plan } from './plan.ts';

/** Two weeks' warning, and a day more since a family with a running course is planned at least daily. */
const CLOCK_CHANGE_LEAD = 15 * DAY;

export interface News {
  forParent: NewNotice[];
  forTeachers: TimetableChange[];
  /** The lessons now booked. The parent may have been told earlier that one of them was cancelled. */
  booked: Lesson[];
}

export function newsOf(plan: Plan): News {
  const { booked, withdrawn, rescheduled } = compareLessons(plan);
  const cancellations = [
    ...withdrawn.flatMap(({ reason, ...lesson }) =>
      reason === 'TEACHER_AWAY' || reason === 'SCHOOL_CLOSED' || reason === 'SCHOOL'
        ? cancellationNotice(lesson, reason)
        : [],
    ),
    ...plan.after.cancellations.flatMap(({ lesson, why, charged }) =>
      why ? cancellationNotice(lesson, why, charged) : [],
    ),
  ];
  const ofPupil = ({ teacherId, enrollmentId }: Lesson): TimetableChange => ({ teacherId, enrollmentId });
  return {
    booked,
    forParent: [
      ...cancellations,
      ...plan.after.notices,
      ...tellOfSuspensions(plan),
      ...tellOfLapsedHolds(plan),
      ...warnOfClockChanges(plan.after),
    ],
    forTeachers: [
      ...withdrawn.map((lesson) => ({ ...ofPupil(lesson), from: lesson.startsAt })),
      ...rescheduled.map((lesson) => ({ ...ofPupil(lesson), from: lesson.from, to: lesson.startsAt })),
      ...booked.map((lesson) => ({
        ...ofPupil(lesson),
        to: lesson.startsAt,
        isRoutine: isRolledForward(plan, lesson),
      })),
    ],
  };
}

/**
 * Whether a lesson is booked only because it has come within the horizon, for a weekly time that already had lessons.
 */
function isRolledForward({ before, after, openings }: Plan, lesson: Lesson): boolean {
  const isThisDate = (date: { enrollmentId: string; startsAt: Date }): boolean =>
    date.enrollmentId === lesson.enrollmentId && byStart(date, lesson) === 0;
  const time = timesOf(after, lesson.enrollmentId).find((each) =>
    each.groupId ? each.groupId === lesson.groupId : isOfTime(each, lesson),
  );
  return Boolean(time?.hasRun) && !before.skipped.some(isThisDate) && !openings.find(isThisDate)?.shelved;
}

/**
 * Tells only of suspensions for lack of credit. Any other is the family's own wish, or follows the locking of its
 * account.
 */
function tellOfSuspensions({ before, after }: Plan): NewNotice[] {
  return after.enrollments.flatMap(({ id, status, suspendReason, suspendedAt }) => {
    if (status !== 'SUSPENDED' || suspendReason !== 'INSUFFICIENT' || !suspendedAt) return [];
    if (before.enrollments.find((each) => each.id === id)?.status !== 'STARTED') return [];
    return {
      parentId: after.parent.id,
      kind: 'SUSPENSION',
      cause: `${id}:${suspendedAt.toISOString()}`,
      enrollmentId: id,
      subjectId: id,
      happensAt: suspendedAt,
      facts: { to: heldWhileSuspended(after, suspendedAt).heldUntil.toISOString() },
    };
  });
}

/** Times that were picked minutes apart lapse in turn, so the parent is told once the last has lapsed. */
function tellOfLapsedHolds({ before, after }: Plan): NewNotice[] {
  return after.enrollments.flatMap(({ id, lapsedHolds }) => {
    if (!lapsedHolds || timesOf(after, id).length > 0) return [];
    if (before.enrollments.find((each) => each.id === id)?.lapsedHolds?.at === lapsedHolds.at) return [];
    return {
      parentId: after.parent.id,
      kind: 'HOLD_LAPSED',
      cause: `${id}:${lapsedHolds.at}`,
      enrollmentId: id,
      subjectId: id,
      happensAt: new Date(lapsedHolds.at),
    };
  });
}

/**
 * Warns of changes of the clocks. A course that ends before the change has nothing booked or skipped after it, and gets
 * no warning.
 */
function warnOfClockChanges(family: Family): NewNotice[] {
  const { now, parent } = family;
  const booked = bookedOf(family);
  const ahead = [...booked, ...family.skipped];
  // From last week's lesson, in case the change is at the very next one.
  const span = { since: before(now, WEEK), until: after(now, CLOCK_CHANGE_LEAD) };
  return family.times.flatMap((time) =>
    clockChangesOfTerms(time, parent.zoneId, span, booked).flatMap(({ term, ...change }) => {
      const { id, enrollmentId } = time;
      if (change.to <= now) return [];
      // Until a group's new times begin, its meetings are still at the old ones.
      if (time.groupId && groupDatesOf(family, time.groupId, change.from).some(({ slot }) => slot === null)) return [];
      if (!ahead.some((lesson) => lesson.enrollmentId === enrollmentId && lesson.startsAt >= change.to)) return [];

      const [from, to] = [change.from.toISOString(), change.to.toISOString()];
      const former = term.until < Infinity ? { teacherId: term.teacherId } : {};
      return {
        parentId: parent.id,
        kind: 'CLOCK_CHANGE',
        cause: [enrollmentId, id, to, parent.zoneId, term.zoneId].join(':'),
        enrollmentId,
        subjectId: id,
        happensAt: change.to,
        facts: { from, to, zones: [parent.zoneId, term.zoneId], ...former },
      };
    }),
  );
}
