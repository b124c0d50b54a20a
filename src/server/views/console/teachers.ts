import { sql } from 'kysely';
import type { ListedTeacher } from '../../../contract/api.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { cityOf } from '../../platform/zone-names.ts';

export async function viewTeacherList(ctx: StaffContext): Promise<ListedTeacher[]> {
  const teachers = await ctx.db
    .selectFrom('teachers')
    .select(['id', 'nickname', 'avatar', 'level', 'zoneId', 'rate', 'available', 'archived'])
    .select([
      sql<string[]>`array(select course_id::text from teacher_courses where teacher_id = teachers.id)`.as('courseIds'),
      sql<string | null>`(select email from staff where teacher_id = teachers.id and active)`.as('login'),
    ])
    .orderBy(sql`lower(nickname)`)
    .orderBy('id')
    .execute();
  return teachers.map((teacher) => ({
    ...teacher,
    rate: fromHundredths(teacher.rate),
    zoneName: cityOf(teacher.zoneId, ctx.viewer.language),
  }));
}
