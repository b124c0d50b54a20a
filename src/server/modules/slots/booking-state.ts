import type { Context } from '../../platform/context.ts';
import { getEnrollment, type EnrollmentRow } from '../enrollments/enrollments.ts';
import { getTeacherWeek, type TeacherWeek } from './teacher-week.ts';
import { listWeeklyTimes, type WeeklyTime } from './weekly-times.ts';

/** What decides how a teacher's slots stand for an enrollment: for the grid, and for a tap on it. */
export interface BookingState {
  teacher: TeacherWeek;
  enrollment: EnrollmentRow;
  familyTimes: WeeklyTime[];
}

export async function readBookingState(
  ctx: Context,
  parentId: string,
  teacherId: string,
  enrollmentId: string,
): Promise<BookingState> {
  return {
    teacher: await getTeacherWeek(ctx, teacherId),
    enrollment: await getEnrollment(ctx, parentId, enrollmentId),
    familyTimes: await listWeeklyTimes(ctx, parentId),
  };
}
