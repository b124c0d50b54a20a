import { findMakeUp, whyNotMovable } from '../modules/arrangements/moves.ts';
import { isInTerm } from '../modules/slots/terms.ts';
import type { Occurrence } from '../modules/slots/week.ts';
import { byStart, MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { groupBy } from '../platform/group-by.ts';
import { first, Refusal } from '../platform/refusal.ts';
import { whyNotOn } from './bookable-date.ts';
import { listExtraTerms, type ExtraTerms } from './changes/extra.ts';
import { enrollmentOf, type Family, type Lesson } from './family.ts';
import { bookableSpan } from './horizon.ts';
import { listOffered, readTeacherDates, whyKept } from './teacher-dates.ts';

/**
 * The times to which this lesson could move, earliest first. Throws the reason if it cannot be moved at all. The
 * snapshot must have its teacher in scope.
 */
export async function findOpenTimes(ctx: Context, family: Family, lesson: Lesson): Promise<Occurrence[]> {
  const enrollment = enrollmentOf(family, lesson.enrollmentId);
  const obstacle = whyNotMovable(ctx, {
    ...lesson,
    type: enrollment.type,
    isCourseRunning: enrollment.status === 'STARTED' && enrollment.round === lesson.round && !enrollment.trial,
    isMadeUp: (await findMakeUp(ctx, lesson.id)) !== undefined,
  });
  if (obstacle) throw new Refusal(obstacle);

  const duration = (lesson.endsAt.getTime() - lesson.startsAt.getTime()) / MINUTE;
  const withoutIt = { ...family, lessons: family.lessons.filter((other) => other !== lesson) };
  const times = await listOpen(ctx, withoutIt, lesson, duration);
  return times.filter((time) => lesson.status !== 'BOOKED' || byStart(time, lesson) !== 0);
}

/**
 * The times open to an extra lesson, earliest first. A time that several of the course's teachers have goes to the
 * cheapest.
 */
export async function findExtraTimes(
  ctx: Context,
  family: Family,
  enrollmentId: string,
  teacherId?: string,
): Promise<(Occurrence & ExtraTerms)[]> {
  const { studentId, lessonDuration } = enrollmentOf(family, enrollmentId);
  const times = new Map<number, Occurrence & ExtraTerms>();
  for (const [id, terms] of groupBy(listExtraTerms(family, enrollmentId, teacherId), (term) => term.teacherId)) {
    for (const time of await listOpen(ctx, family, { studentId, teacherId: id }, lessonDuration)) {
      const term = terms.find((each) => isInTerm(each, time.startsAt));
      const key = time.startsAt.getTime();
      if (term && !times.has(key)) times.set(key, { ...time, teacherId: id, cost: term.cost });
    }
  }
  return [...times.values()].sort(byStart);
}

async function listOpen(
  ctx: Context,
  family: Family,
  { studentId, teacherId }: Pick<Lesson, 'studentId' | 'teacherId'>,
  duration: number,
): Promise<Occurrence[]> {
  const span = bookableSpan(ctx);
  const teacher = first(await readTeacherDates(ctx, [teacherId], span));
  return listOffered(teacher, duration, span).filter(
    (time) => !whyKept(teacher, time) && !whyNotOn(family, { ...time, studentId, teacherId }),
  );
}
