import { selectEnrollmentNames, selectEnrollments, type EnrollmentNames } from '../modules/enrollments/enrollments.ts';
import { selectTeacherWeeks, type TeacherWeek } from '../modules/slots/teacher-week.ts';
import { selectWeeklyTimes } from '../modules/slots/weekly-times.ts';
import type { Context } from '../platform/context.ts';
import { compiledOnce } from '../platform/database/compiled-once.ts';
import { nest, unnest } from '../platform/database/nested-rows.ts';
import { first } from '../platform/refusal.ts';
import { applicantOf, type Applicant } from './bookable.ts';
import { readPlanned } from './preview.ts';

/** All that decides the state of a teacher's slots for one enrollment. The grid and a tap on it both use it. */
export interface BookingState extends Applicant {
  teacher: TeacherWeek;
  /** The names of the family's enrollments, for saying whose lesson is in the way. */
  names: EnrollmentNames[];
}

const selectState = compiledOnce((db, parentId: string, teacherId: string, enrollmentId: string, now: Date) =>
  selectEnrollments({ db }, parentId)
    .where('enrollments.id', '=', enrollmentId)
    .select([
      nest(selectTeacherWeeks(db, now).where('teachers.id', '=', teacherId)).as('weeks'),
      nest(selectWeeklyTimes(db, parentId)).as('times'),
      nest(selectEnrollmentNames(db).where('enrollments.parentId', '=', parentId)).as('named'),
    ]),
);

export async function readBookingState(
  ctx: Context,
  parent: { id: string; zoneId: string },
  teacherId: string,
  enrollmentId: string,
): Promise<BookingState> {
  const { now, settings } = ctx;
  const { weeks, times, named, ...enrollment } = first(
    await selectState(ctx.db, parent.id, teacherId, enrollmentId, now),
  );
  const teacher = first(unnest(weeks, {}));
  const names = unnest(named, {});
  if (enrollment.trial)
    return {
      ...applicantOf(await readPlanned(ctx, parent.id, { teacherIds: [teacherId] }), enrollmentId),
      teacher,
      names,
    };
  const familyTimes = unnest(times, { startsFrom: true, heldUntil: true });
  return { now, settings, zoneId: parent.zoneId, enrollment, familyTimes, teacher, names };
}
