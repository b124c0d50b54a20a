import type { Context } from '../../platform/context.ts';
import { lockFamilies } from '../timetable/lock-family.ts';

/** Those with a plan that the course can change: enrolled, or with a lesson still booked. Returns their ids. */
export function lockCourseFamilies(ctx: Context, courseId: string): Promise<string[]> {
  const booked = ctx.db.selectFrom('arrangements').select('enrollmentId').where('status', '=', 'BOOKED');
  const families = ctx.db
    .selectFrom('enrollments')
    .select('parentId')
    .where('courseId', '=', courseId)
    .where((eb) => eb.or([eb('status', 'not in', ['FINISHED', 'CANCELED']), eb('id', 'in', booked)]));
  return lockFamilies(ctx, [], () => families.execute());
}
