import type { Context } from '../../platform/context.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';
import { nest, unnest } from '../../platform/database/nested-rows.ts';
import { first } from '../../platform/refusal.ts';
import { selectEnrollments, type EnrollmentRow } from '../enrollments/enrollments.ts';
import { selectTeacherWeek, type TeacherWeek } from './teacher-week.ts';
import { selectWeeklyTimes, type WeeklyTime } from './weekly-times.ts';

/** What decides how a teacher's slots stand for an enrollment: for the grid, and for a tap on it. */
export interface BookingState {
  teacher: TeacherWeek;
  enrollment: EnrollmentRow;
  familyTimes: WeeklyTime[];
}

const selectState = compiledOnce((db, parentId: string, teacherId: string, enrollmentId: string) =>
  selectEnrollments({ db }, parentId)
    .where('enrollments.id', '=', enrollmentId)
    .select([nest(selectTeacherWeek(db, teacherId)).as('weeks'), nest(selectWeeklyTimes(db, parentId)).as('times')]),
);

export async function readBookingState(
  ctx: Context,
  parentId: string,
  teacherId: string,
  enrollmentId: string,
): Promise<BookingState> {
  const { weeks, times, ...enrollment } = first(await selectState(ctx.db, parentId, teacherId, enrollmentId));
  return {
    teacher: first(unnest(weeks, {})),
    enrollment,
    familyTimes: unnest(times, { startsFrom: true, heldUntil: true }),
  };
}
