import type { Context } from '../../platform/context.ts';
import type { Span } from '../../platform/clock.ts';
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

export async function countReview(ctx: Context, teacherId: string, rank: number): Promise<void> {
  await ctx.db
    .updateTable('teachers')
    .set((eb) => ({ reviewCount: eb('reviewCount', '+', 1), reviewTotal: eb('reviewTotal', '+', rank) }))
    .where('id', '=', teacherId)
    .execute();
}

/** These teachers' time off, and the school's closures, which have no teacher. */
export function listTimeOff(
  ctx: Context,
  teacherIds: string[],
  from: Date,
): Promise<(Span & { teacherId: string | null })[]> {
  return ctx.db
    .selectFrom('timeOff')
    .select(['teacherId', 'startsAt', 'endsAt'])
    .where((eb) => eb.or([eb('teacherId', 'is', null), eb('teacherId', '=', eb.fn.any(eb.val(teacherIds)))]))
    .where('endsAt', '>', from)
    .execute();
}
