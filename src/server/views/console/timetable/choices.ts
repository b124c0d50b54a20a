import type { Output } from '../../../../contract/api.ts';
import { isInTerm } from '../../../modules/slots/terms.ts';
import { listTimesOfTeacher } from '../../../modules/slots/weekly-times.ts';
import type { StaffContext } from '../../../modules/staff/staff-sessions.ts';
import { getTeacher } from '../../../modules/teachers/teachers.ts';
import { say } from '../../../platform/texts/localized.ts';
import { cityOf } from '../../../platform/zone-names.ts';
import { FAMILY_NAME } from '../family-name.ts';

export async function viewExtraPupils(
  ctx: StaffContext,
  teacherId: string,
  startsAt?: Date,
): Promise<Output<'GET /console/timetable/pupils'>> {
  await getTeacher(ctx, teacherId);
  const enrollmentIds = (await listTimesOfTeacher(ctx, teacherId))
    .filter(
      ({ takenOverAt, handedOverAt }) =>
        !startsAt ||
        isInTerm({ from: takenOverAt?.getTime() ?? -Infinity, until: handedOverAt?.getTime() ?? Infinity }, startsAt),
    )
    .flatMap(({ enrollmentId }) => enrollmentId ?? []);
  const rows = await ctx.db
    .selectFrom('enrollments')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .innerJoin('students', 'students.id', 'enrollments.studentId')
    .innerJoin('parents', 'parents.id', 'enrollments.parentId')
    .select(['enrollments.id', 'students.nickname', 'courses.name', 'enrollments.parentId', FAMILY_NAME.as('family')])
    .select('parents.zoneId')
    .where((eb) => eb('enrollments.id', '=', eb.fn.any(eb.val(enrollmentIds))))
    .where('status', '=', 'STARTED')
    .where('trial', '=', false)
    .orderBy('students.nickname')
    .orderBy('enrollments.id')
    .execute();
  return rows.map(({ id, nickname, name, parentId, family, zoneId }) => ({
    enrollmentId: id,
    nickname,
    course: say(name, ctx.viewer.language),
    family: { id: parentId, name: family },
    zoneName: cityOf(zoneId, ctx.viewer.language),
  }));
}
