// What a lesson's outcome does to its course.
import type { CancelReason } from '../../../contract/enums.ts';
import { Refusal } from '../../platform/refusal.ts';
import { enrollmentOf, type Cancellation, type Family, type Lesson } from '../family.ts';
import { addCredit, takeCredit } from './credit.ts';
import { finish, hasLessonsLeft, releaseAll, reviseEnrollment, setStatus } from './enrollments.ts';
import { reviseLesson } from './lessons.ts';

/** Cancels a lesson for good: it stays in the history, and its date is never booked again. */
export function cancelLesson(before: Family, lesson: Lesson, cancellation: Cancellation): Family {
  if (lesson.status !== 'BOOKED') throw new Refusal('NOT_BOOKED');
  const { charged } = cancellation;
  const family = {
    ...reviseLesson(before, lesson, { status: 'CANCELED', charged }),
    credit: before.credit - (charged ? lesson.cost : 0),
    cancellations: [...before.cancellations, { ...cancellation, lesson }],
  };
  return advanceEnrollment(family, lesson, { status: 'CANCELED', charged });
}

export function blamesTeacher(reason: CancelReason): boolean {
  return reason === 'LEAVE_TEACHER' || reason === 'ABSENT_TEACHER';
}

/** Moves a course on after a lesson. The snapshot must already hold the lesson's outcome. */
export function advanceEnrollment(
  family: Family,
  { enrollmentId: id, round }: Pick<Lesson, 'enrollmentId' | 'round'>,
  outcome: Pick<Lesson, 'status' | 'charged'>,
): Family {
  const enrollment = enrollmentOf(family, id);
  if (enrollment.status === 'FINISHED' || enrollment.round !== round) return family;

  if (enrollment.trial && outcome.charged) return finish(family, id);
  if (enrollment.trial && enrollment.status !== 'CANCELED') return setStatus(releaseAll(family, id), id, 'CREATED');
  return outcome.status === 'FINISHED' && !hasLessonsLeft(family, id) ? finish(family, id) : family;
}

/** The snapshot as it will read once a lesson's outcome has been replaced. */
export function correctLesson(
  before: Family,
  lesson: Lesson,
  { status, charged }: Pick<Lesson, 'status' | 'charged'>,
  isLastOfSyllabus: boolean,
): Family {
  const charge = (Number(charged) - Number(lesson.charged)) * lesson.cost;
  const paid = charge > 0 ? takeCredit(before, charge) : addCredit(before, -charge);
  let family: Family = { ...reviseLesson(paid, lesson, { status, charged }), focus: { charge: Math.max(charge, 0) } };

  const { id, round, finishedLessons, finishedLessonIds } = enrollmentOf(family, lesson.enrollmentId);
  const isFinished = status === 'FINISHED';
  const others = finishedLessonIds.filter((lessonId) => lessonId !== lesson.lessonId);
  if (round === lesson.round && status !== lesson.status)
    family = reviseEnrollment(family, id, {
      finishedLessons: finishedLessons + (isFinished ? 1 : -1),
      finishedLessonIds: isFinished && lesson.groupId && lesson.lessonId ? [...others, lesson.lessonId] : others,
      ...(isLastOfSyllabus && { hasFinishedLast: isFinished }),
    });
  return followCorrection(family, lesson, { status, charged });
}

/** Updates a course after a correction. The snapshot must already hold the new outcome. */
export function followCorrection(
  family: Family,
  lesson: Pick<Lesson, 'enrollmentId' | 'round'>,
  outcome: Pick<Lesson, 'status' | 'charged'>,
): Family {
  const counts = outcome.charged || outcome.status === 'FINISHED';
  return reopenIfUnfinished(counts ? advanceEnrollment(family, lesson, outcome) : family, { ...lesson, ...outcome });
}

/**
 * Reopens a course that a correction has left unfinished. It keeps its progress, and waits for new weekly times, since
 * finishing released its slots.
 */
export function reopenIfUnfinished(
  family: Family,
  { enrollmentId: id, round, charged }: Pick<Lesson, 'enrollmentId' | 'round' | 'charged'>,
): Family {
  const enrollment = enrollmentOf(family, id);
  if (enrollment.status !== 'FINISHED' || enrollment.type === 'GROUP' || enrollment.round !== round) return family;
  const isForfeited = enrollment.trial && charged;
  if (isForfeited || !hasLessonsLeft(family, id)) return family;
  return reviseEnrollment(family, id, { status: 'CREATED', finishedAt: null });
}
