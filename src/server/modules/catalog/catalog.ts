import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import type { Localized } from '../../platform/texts/localized.ts';

export type Syllabus = { name: Localized; lessons: Localized[] }[];

export async function createSerie(ctx: Context, serie: NewRow<'series'>): Promise<string> {
  return (await ctx.db.insertInto('series').values(serie).returning('id').executeTakeFirstOrThrow()).id;
}

export async function createCourse(ctx: Context, course: NewRow<'courses'>, syllabus: Syllabus): Promise<string> {
  const { id: courseId } = await ctx.db.insertInto('courses').values(course).returning('id').executeTakeFirstOrThrow();
  let number = 0;
  for (const [position, { name, lessons }] of syllabus.entries()) {
    const { id: moduleId } = await ctx.db
      .insertInto('courseModules')
      .values({ courseId, name, position })
      .returning('id')
      .executeTakeFirstOrThrow();
    await ctx.db
      .insertInto('lessons')
      .values(lessons.map((lesson) => ({ courseId, moduleId, number: ++number, name: lesson })))
      .execute();
  }
  return courseId;
}

/** A course that takes new enrollments: neither archived, nor in a hidden series. */
export async function getVisibleCourse(ctx: Context, id: string): Promise<Row<'courses'>> {
  const { visible, ...course } = await ctx.db
    .selectFrom('courses')
    .innerJoin('series', 'series.id', 'courses.serieId')
    .selectAll('courses')
    .select('series.visible')
    .where('courses.id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  if (!visible || course.archived) throw new Refusal('COURSE_NOT_OFFERED');
  return course;
}

export function listLessons(ctx: Context, courseId: string): Promise<Row<'lessons'>[]> {
  return ctx.db.selectFrom('lessons').selectAll().where('courseId', '=', courseId).orderBy('number').execute();
}
