// One lesson on top of a course's weekly times.
import { lessonCost } from '../../modules/credits/prices.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { termsOf, type Term } from '../../modules/slots/terms.ts';
import type { Occurrence } from '../../modules/slots/week.ts';
import { overlap } from '../../platform/clock.ts';
import { found, Refusal } from '../../platform/refusal.ts';
import { countLessonsLeft } from '../allot.ts';
import { bookedOf, enrollmentOf, NO_OCCURRENCE, timesOf, type Family } from '../family.ts';
import { shelve } from './lessons.ts';

export interface ExtraTerms {
  teacherId: string;
  cost: number;
}

/**
 * Who could teach an extra lesson, cheapest first: the teachers of the course's weekly times, or only the one given,
 * who must be in the snapshot's scope. Around a handover, each teacher has the dates of her own term. Throws the reason
 * if the course can have no extra lesson.
 */
export function listExtraTerms(family: Family, enrollmentId: string, onlyTeacherId?: string): (Term & ExtraTerms)[] {
  const { type, trial, status, credits } = enrollmentOf(family, enrollmentId);
  if (onlyTeacherId) found(family.school.teachers.find(({ id }) => id === onlyTeacherId));
  if (trial) throw new Refusal('EXTRA_NOT_FOR_TRIAL');
  if (type === 'GROUP') throw new Refusal('EXTRA_NOT_FOR_GROUP');
  if (status !== 'STARTED') throw new Refusal('COURSE_NOT_RUNNING');

  const terms = timesOf(family, enrollmentId).flatMap(termsOf);
  if (terms.length === 0) throw new Refusal('NO_SLOT');
  const wanted = terms.filter(({ teacherId }) => (onlyTeacherId ?? teacherId) === teacherId);
  if (wanted.length === 0) throw new Refusal('NOT_ITS_TEACHER');
  return wanted
    .map((term) => ({ ...term, cost: lessonCost(credits, term.priceFactor) }))
    .sort((one, other) => one.cost - other.cost);
}

/**
 * Once a course's last lesson is booked, an extra one fits only before the latest weekly date, which gives way to it.
 * Undefined while there is no such limit.
 */
export function extraFitsBefore(family: Family, enrollmentId: string): Date | undefined {
  if ((countLessonsLeft(family, bookedOf(family)).get(enrollmentId) ?? 0) > 0) return undefined;
  const last = bookedOf(family, enrollmentId).findLast(({ moved, startsAt }) => !moved && startsAt >= cutoffAt(family));
  if (!last) throw new Refusal('NO_LESSON_LEFT');
  return last.startsAt;
}

/**
 * Puts an extra lesson on the shelf, where it competes for credit and for the course's lessons like any other date. It
 * replaces a shelved extra lesson of the same request or hour. The caller has checked that the time is open.
 */
export function addExtra(
  family: Family,
  wanted: ExtraTerms & Occurrence & { enrollmentId: string; extraId: string },
): Family {
  const { enrollmentId } = wanted;
  const shelf = family.shelf.filter(
    (other) =>
      other.extraId !== wanted.extraId &&
      !(other.extraId && other.enrollmentId === enrollmentId && overlap(other, wanted)),
  );
  const lesson = {
    ...wanted,
    ...NO_OCCURRENCE,
    parentId: family.parent.id,
    groupId: null,
    makesUpId: null,
    moved: true,
  };
  return { ...shelve({ ...family, shelf }, [lesson]), focus: { enrollmentId } };
}
