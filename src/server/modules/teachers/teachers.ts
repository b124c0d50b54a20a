import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Localized } from '../../platform/texts/localized.ts';

export type TeacherRow = Row<'teachers'>;

interface NewTeacher extends Omit<NewRow<'teachers'>, 'createdAt'> {
  courseIds: string[];
  certificates: { name: Localized; photo: string }[];
}

export async function createTeacher(
  ctx: Context,
  { courseIds, certificates, ...teacher }: NewTeacher,
): Promise<string> {
  const { id: teacherId } = await ctx.db
    .insertInto('teachers')
    .values({ ...teacher, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const courseId of courseIds) await ctx.db.insertInto('teacherCourses').values({ teacherId, courseId }).execute();
  for (const [position, certificate] of certificates.entries()) {
    await ctx.db
      .insertInto('teacherCertificates')
      .values({ teacherId, position, ...certificate })
      .execute();
  }
  return teacherId;
}

export function getTeacher(ctx: Context, id: string): Promise<TeacherRow> {
  return ctx.db.selectFrom('teachers').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/** After any parents, and in id order, so that two flows cannot deadlock. */
export async function lockTeachers(ctx: Context, ids: string[]): Promise<void> {
  if (ids.length > 0)
    await ctx.db.selectFrom('teachers').select('id').where('id', 'in', ids).orderBy('id').forNoKeyUpdate().execute();
}

export async function teaches(ctx: Context, teacherId: string, courseId: string): Promise<boolean> {
  const found = await ctx.db
    .selectFrom('teacherCourses')
    .select('courseId')
    .where('teacherId', '=', teacherId)
    .where('courseId', '=', courseId)
    .executeTakeFirst();
  return found !== undefined;
}

export async function setTeacherZone(ctx: Context, id: string, zoneId: string): Promise<void> {
  await ctx.db.updateTable('teachers').set({ zoneId }).where('id', '=', id).execute();
}

/** With -1, it takes the review back. */
export async function countReview(ctx: Context, teacherId: string, rank: number, times: 1 | -1 = 1): Promise<void> {
  await ctx.db
    .updateTable('teachers')
    .set((eb) => ({ reviewCount: eb('reviewCount', '+', times), reviewTotal: eb('reviewTotal', '+', rank * times) }))
    .where('id', '=', teacherId)
    .execute();
}
