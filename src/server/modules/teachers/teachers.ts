import type { Updateable } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { NewRow, Row, Tables } from '../../platform/database/database.ts';
import { unlessReferredTo } from '../../platform/database/references.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Localized } from '../../platform/texts/localized.ts';
import { DEFAULT_PICTURES } from '../images/default-pictures.ts';

export type TeacherRow = Row<'teachers'>;

interface Certificate {
  name: Localized;
  photo?: string;
}

interface NewTeacher extends Omit<NewRow<'teachers'>, 'createdAt'> {
  courseIds: string[];
  certificates: Certificate[];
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
  await setCourses(ctx, teacherId, courseIds);
  await setCertificates(ctx, teacherId, certificates);
  return teacherId;
}

export async function updateTeacher(ctx: Context, id: string, changes: Updateable<Tables['teachers']>): Promise<void> {
  // The id is set too, so that there is always something to set.
  await ctx.db
    .updateTable('teachers')
    .set({ ...changes, id })
    .where('id', '=', id)
    .execute();
}

export async function setCourses(ctx: Context, teacherId: string, courseIds: string[]): Promise<void> {
  await ctx.db.deleteFrom('teacherCourses').where('teacherId', '=', teacherId).execute();
  for (const courseId of new Set(courseIds)) {
    await ctx.db
      .selectFrom('courses')
      .select('id')
      .where('id', '=', courseId)
      .forKeyShare()
      .executeTakeFirstOrThrow(notFound);
    await ctx.db.insertInto('teacherCourses').values({ teacherId, courseId }).execute();
  }
}

export async function setCertificates(ctx: Context, teacherId: string, certificates: Certificate[]): Promise<void> {
  await ctx.db.deleteFrom('teacherCertificates').where('teacherId', '=', teacherId).execute();
  for (const [position, { name, photo = DEFAULT_PICTURES.certificate }] of certificates.entries())
    await ctx.db.insertInto('teacherCertificates').values({ teacherId, position, name, photo }).execute();
}

export async function dropCourseFromTeachers(ctx: Context, courseId: string): Promise<void> {
  await ctx.db.deleteFrom('teacherCourses').where('courseId', '=', courseId).execute();
}

/**
 * Deletes a teacher and the records that are only hers. Any other record that names her is history, and refuses the
 * deletion.
 */
export async function eraseTeacher(ctx: Context, id: string): Promise<void> {
  for (const table of ['teacherCourses', 'teacherCertificates', 'timeOff', 'payRates'] as const)
    await ctx.db.deleteFrom(table).where('teacherId', '=', id).execute();
  await unlessReferredTo(ctx.db.deleteFrom('teachers').where('id', '=', id), 'HAS_HISTORY');
}

/** The teachers who are not archived, by nickname. */
export function listTeacherNames(ctx: Context): Promise<Pick<TeacherRow, 'id' | 'nickname'>[]> {
  return ctx.db
    .selectFrom('teachers')
    .select(['id', 'nickname'])
    .where('archived', '=', false)
    .orderBy('nickname')
    .orderBy('id')
    .execute();
}

export function getTeacher(ctx: Context, id: string): Promise<TeacherRow> {
  return ctx.db.selectFrom('teachers').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/**
 * The exclusive lock for a change to a teacher or her week, which waits for every booking. Take it after any parents',
 * in id order.
 */
export async function lockTeachers(ctx: Context, ids: string[]): Promise<void> {
  if (ids.length > 0)
    await ctx.db.selectFrom('teachers').select('id').where('id', 'in', ids).orderBy('id').forUpdate().execute();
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

/** With `times` -1, takes the review back. */
export async function countReview(ctx: Context, teacherId: string, rank: number, times: 1 | -1 = 1): Promise<void> {
  await ctx.db
    .updateTable('teachers')
    .set((eb) => ({ reviewCount: eb('reviewCount', '+', times), reviewTotal: eb('reviewTotal', '+', rank * times) }))
    .where('id', '=', teacherId)
    .execute();
}
