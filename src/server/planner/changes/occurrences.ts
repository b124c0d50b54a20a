// An occurrence belongs to its weekly time, and is keyed by that time's teacher, slot and date on the teacher's
// calendar. When the time gets another teacher or slot, its occurrences get new keys too, so that a spent one stays
// spent.
import { randomUUID } from 'node:crypto';
import { dateInTerm, type OccurrenceName, type Term } from '../../modules/slots/terms.ts';
import { firstOccurrence, type Recurrence } from '../../modules/slots/week.ts';
import { before, WEEK } from '../../platform/clock.ts';
import { isSameOccurrence } from '../bookable-date.ts';
import { NO_OCCURRENCE, type Family } from '../family.ts';

type Named = OccurrenceName & { enrollmentId: string };

/**
 * Each lesson that stands for a date of `was`, whether booked, moved, cancelled or shelved, now stands for the nearest
 * date of `is`. No lesson changes its time or its teacher.
 */
export function carryOccurrences(
  family: Family,
  enrollmentId: string,
  was: Term,
  is: Recurrence & { teacherId: string },
): Family {
  const names = new Map<Named, OccurrenceName>();
  for (const lesson of [...family.lessons, ...family.shelf]) {
    const start = lesson.enrollmentId === enrollmentId ? dateInTerm(was, lesson) : undefined;
    if (!start) continue;
    const { slotDate } = firstOccurrence(is, before(start, WEEK / 2));
    names.set(lesson, { occurrenceTeacherId: is.teacherId, occurrenceSlot: is.slot, occurrenceDate: slotDate });
  }

  // The child may have had that same slot before, and cancelled a lesson there. Only one lesson can stand for a date.
  const taken = [...names.values()].map((name) => ({ ...name, enrollmentId }));
  const nameOf = (lesson: Named): OccurrenceName | undefined =>
    names.get(lesson) ?? (taken.some((name) => isSameOccurrence(name, lesson)) ? NO_OCCURRENCE : undefined);
  return {
    ...family,
    lessons: family.lessons.map((lesson) => {
      const name = nameOf(lesson);
      return name ? { ...lesson, ...name } : lesson;
    }),
    // A row of the shelf is replaced, never updated.
    shelf: family.shelf.map((lesson) => {
      const name = nameOf(lesson);
      return name ? { ...lesson, ...name, id: randomUUID() } : lesson;
    }),
  };
}
