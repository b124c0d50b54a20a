import type { Availability } from '../../../contract/api.ts';
import { listOfferedSlots } from '../../modules/slots/offered-slots.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { getTeacher } from '../../modules/teachers/teachers.ts';
import { say } from '../../platform/texts/localized.ts';
import { cityOf } from '../../platform/zone-names.ts';

export async function viewAvailability(ctx: StaffContext, teacherId: string): Promise<Availability> {
  const { language } = ctx.viewer;
  const { nickname, zoneId } = await getTeacher(ctx, teacherId);
  const holds = await ctx.db
    .selectFrom('slotHolds')
    .innerJoin('weeklyTimes', 'weeklyTimes.id', 'slotHolds.weeklyTimeId')
    .leftJoin('enrollments', 'enrollments.id', 'weeklyTimes.enrollmentId')
    .leftJoin('students', 'students.id', 'enrollments.studentId')
    .leftJoin('groups', 'groups.id', 'weeklyTimes.groupId')
    .leftJoin('courses', 'courses.id', 'groups.courseId')
    .select(['slotHolds.slot', 'students.nickname as child', 'courses.name as course'])
    .where('slotHolds.teacherId', '=', teacherId)
    .orderBy('slotHolds.slot')
    .execute();
  return {
    teacher: nickname,
    zoneName: cityOf(zoneId, language),
    open: [...(await listOfferedSlots(ctx, teacherId))].sort((a, b) => a - b),
    booked: holds.map(({ slot, child, course }) => ({ slot, holder: course ? say(course, language) : (child ?? '') })),
  };
}
