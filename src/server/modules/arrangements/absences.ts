import type { Context, Moment } from '../../platform/context.ts';
import { cutoffAt } from '../enrollments/timing.ts';
import type { Absence } from '../teachers/time-off.ts';
import { selectWithTeacher, type ArrangementRow } from './arrangements.ts';

/**
 * Whether time off cancels a lesson for good, rather than withdrawing it. Inside the cutoff nothing could be booked
 * again, and a trial must not slip to a date that nobody chose.
 */
export function isLostForGood(moment: Moment, { trial, startsAt }: { trial: boolean; startsAt: Date }): boolean {
  return trial || startsAt < cutoffAt(moment);
}

/** The booked lessons that an absence would take away, earliest first. */
export function listLostToAbsence(
  ctx: Context,
  { teacherId, startsAt, endsAt }: Absence,
): Promise<(ArrangementRow & { trial: boolean })[]> {
  const lessons = selectWithTeacher(ctx)
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .select('courses.trial')
    .where('arrangements.status', '=', 'BOOKED')
    .where('arrangements.startsAt', '>', ctx.now)
    .where('arrangements.startsAt', '<', endsAt)
    .where('arrangements.endsAt', '>', startsAt)
    .orderBy('arrangements.startsAt')
    .orderBy('arrangements.id');
  return (teacherId ? lessons.where('teacherId', '=', teacherId) : lessons).execute();
}
