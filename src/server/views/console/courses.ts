import { sql } from 'kysely';
import type { ListedCourse } from '../../../contract/api.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { say } from '../../platform/texts/localized.ts';
import { courseFullName } from '../wording.ts';

export async function viewCourseList(ctx: StaffContext): Promise<ListedCourse[]> {
  const { language } = ctx.viewer;
  const courses = await ctx.db
    .selectFrom('courses')
    .innerJoin('series', 'series.id', 'courses.serieId')
    .select(['courses.id', 'serieId', 'cover', 'type', 'lessonDuration', 'credits', 'ready', 'trial', 'archived'])
    .select([
      'courses.name as courseName',
      'series.name as serieName',
      sql<number>`(select count(*) from lessons where course_id = courses.id)`.as('lessonCount'),
      sql<number>`(select count(*) from enrollments
        where course_id = courses.id and status not in ('FINISHED', 'CANCELED'))`.as('enrolled'),
    ])
    .orderBy('series.position')
    .orderBy('series.id')
    .orderBy('courses.position')
    .orderBy('courses.id')
    .execute();
  return courses.map(({ courseName, serieName, credits, ...course }) => ({
    ...course,
    name: say(courseName, language),
    fullName: courseFullName({ courseName, serieName }, language),
    credits: fromHundredths(credits),
  }));
}
