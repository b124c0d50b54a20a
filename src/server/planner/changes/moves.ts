// One lesson at a time that the family chooses. The caller has found that time open.
import type { Occurrence } from '../../modules/slots/week.ts';
import { Refusal } from '../../platform/refusal.ts';
import { NO_OCCURRENCE, type Family, type Lesson, type ShelvedLesson } from '../family.ts';
import type { Plan } from '../plan.ts';
import { reviseLesson, shelve } from './lessons.ts';

/** Moves a lesson. It keeps its id, its cost and its weekly occurrence, which is therefore not booked again. */
export function move(family: Family, lesson: Lesson, time: Occurrence): Family {
  const moved = reviseLesson(family, lesson, { ...time, moved: true, revision: lesson.revision + 1 });
  return { ...moved, focus: { enrollmentId: lesson.enrollmentId } };
}

/** Puts a make-up on the shelf, where it competes for credit and for the course's lessons like any other date. */
export function makeUp(family: Family, cancelled: Lesson, time: Occurrence): Family {
  const shelf = family.shelf.filter(({ makesUpId }) => makesUpId !== cancelled.id);
  const wanted = { ...cancelled, ...time, ...NO_OCCURRENCE, makesUpId: cancelled.id, extraId: null, moved: true };
  return { ...shelve({ ...family, shelf }, [wanted]), focus: { enrollmentId: cancelled.enrollmentId } };
}

/** The refusal for a make-up or an extra lesson that the plan has left on the shelf. */
export function whyNotBooked(
  { after, unpaid }: Plan,
  isWanted: (lesson: ShelvedLesson) => boolean,
): Refusal | undefined {
  if (!after.shelf.some(isWanted)) return undefined;
  const isUnpaid = unpaid.some(({ shelved }) => shelved && isWanted(shelved));
  return new Refusal(isUnpaid ? 'INSUFFICIENT_BALANCE' : 'NO_LESSON_LEFT');
}
