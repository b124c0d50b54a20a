import { sql, type Updateable } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Row, Tables } from '../../platform/database/database.ts';
import { unlessReferredTo } from '../../platform/database/references.ts';
import { notFound } from '../../platform/refusal.ts';

type Ordered = 'series' | 'courses';

export function lockSerie(ctx: Context, id: string): Promise<Row<'series'>> {
  return ctx.db.selectFrom('series').selectAll().where('id', '=', id).forUpdate().executeTakeFirstOrThrow(notFound);
}

/** Take this lock before any parent's. It also holds back a new enrollment or group, whose foreign key waits for it. */
export function lockCourse(ctx: Context, id: string): Promise<Row<'courses'>> {
  return ctx.db.selectFrom('courses').selectAll().where('id', '=', id).forUpdate().executeTakeFirstOrThrow(notFound);
}

// Each update also sets the id, so that there is always something to set.

export async function updateSerie(ctx: Context, id: string, changes: Updateable<Tables['series']>): Promise<void> {
  await ctx.db
    .updateTable('series')
    .set({ ...changes, id })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}

export async function updateCourse(ctx: Context, id: string, changes: Updateable<Tables['courses']>): Promise<void> {
  await ctx.db
    .updateTable('courses')
    .set({ ...changes, id })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}

export async function lastPosition(ctx: Context, table: Ordered): Promise<number> {
  const { position } = await ctx.db
    .selectFrom(table)
    .select(sql<number>`coalesce(max(position), 0) + 1`.as('position'))
    .executeTakeFirstOrThrow();
  return position;
}

export async function listInOrder(ctx: Context, table: Ordered, ids: string[]): Promise<string[]> {
  const rows = await ctx.db
    .selectFrom(table)
    .select('id')
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .orderBy('position')
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}

export async function putInOrder(ctx: Context, table: Ordered, ids: string[]): Promise<void> {
  await sql`update ${sql.table(table)} set position = array_position(${ids}::uuid[], id)
    where id = any(${ids}::uuid[])`.execute(ctx.db);
}

export async function hasHistory(ctx: Context, courseId: string): Promise<boolean> {
  const { rows } = await sql`
    select 1 from enrollments where course_id = ${courseId}
    union all select 1 from groups where course_id = ${courseId} limit 1`.execute(ctx.db);
  return rows.length > 0;
}

export async function eraseSerie(ctx: Context, id: string): Promise<void> {
  await lockSerie(ctx, id);
  await unlessReferredTo(ctx.db.deleteFrom('series').where('id', '=', id), 'SERIE_HAS_COURSES');
}

export async function eraseCourse(ctx: Context, id: string): Promise<void> {
  await unlessReferredTo(ctx.db.deleteFrom('lessons').where('courseId', '=', id), 'HAS_HISTORY');
  await ctx.db.deleteFrom('courseModules').where('courseId', '=', id).execute();
  await unlessReferredTo(ctx.db.deleteFrom('courses').where('id', '=', id), 'HAS_HISTORY');
}
