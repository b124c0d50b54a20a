import { BOOKING_COLUMNS, selectEnrollmentNames, type EnrollmentNames } from '../modules/enrollments/enrollments.ts';
import { getTeacherWeek, selectWeeksWithoutGroups, type TeacherWeek } from '../modules/slots/teacher-week.ts';
import { selectWeeklyTimes } from '../modules/slots/weekly-times.ts';
import type { Context } from '../platform/context.ts';
import { compiledOnce } from '../platform/database/compiled-once.ts';
import { nest, unnest } from '../platform/database/nested-rows.ts';
import { first } from '../platform/refusal.ts';
import { applicantOf, type Applicant } from './bookable.ts';
import { readPlanned } from './preview.ts';

/** All that decides the state of a teacher's slots for one enrollment. The grid and a tap on it both use it. */
export interface BookingState extends Applicant {
  /** Her `groups` are read only for a group's course, since no other can join one. */
  teacher: TeacherWeek;
  /** The names of the family's enrollments, for saying whose lesson is in the way. */
  names: EnrollmentNames[];
}

const selectState = compiledOnce((db, parentId: string, teacherId: string) =>
  selectWeeksWithoutGroups(db)
    .where('teachers.id', '=', teacherId)
    .select([
      nest(selectWeeklyTimes(db, parentId)).as('weeklyTimes'),
      nest(selectEnrollmentNames(db).select(BOOKING_COLUMNS).where('enrollments.parentId', '=', parentId)).as(
        'enrollments',
      ),
    ]),
);

export async function readBookingState(
  ctx: Context,
  parent: { id: string; zoneId: string },
  teacherId: string,
  enrollmentId: string,
): Promise<BookingState> {
  const { now, settings } = ctx;
  const { weeklyTimes, enrollments, ...week } = first(await selectState(ctx.db, parent.id, teacherId));
  const names = unnest(enrollments, { suspendedAt: true });
  const enrollment = first(names.filter(({ id }) => id === enrollmentId));
  const teacher = enrollment.type === 'GROUP' ? await getTeacherWeek(ctx, teacherId) : { ...week, groups: [] };
  if (enrollment.trial)
    return {
      ...applicantOf(await readPlanned(ctx, parent.id, { teacherIds: [teacherId] }), enrollmentId),
      teacher,
      names,
    };
  const familyTimes = unnest(weeklyTimes, { startsFrom: true, heldUntil: true });
  return { now, settings, zoneId: parent.zoneId, enrollment, familyTimes, teacher, names };
}
