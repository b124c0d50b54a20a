// The order is: parents, then teachers, each in id order, then a group.
import { sql } from 'kysely';
import { lockParents } from '../modules/accounts/parents.ts';
import { lockTeachers } from '../modules/teachers/teachers.ts';
import type { Context } from '../platform/context.ts';
import { compiledOnce } from '../platform/database/compiled-once.ts';
import { teachersOf } from './snapshot.ts';

const selectSharing = compiledOnce((db, parentIds: string[], otherIds: string[]) =>
  db
    .selectFrom('teachers')
    // The planner's statements have one good plan. PostgreSQL would look for another the first five times on each
    // connection, which takes several times as long as running them. This lasts until the transaction ends.
    .select(sql`set_config('plan_cache_mode', 'force_generic_plan', true)`.as('mode'))
    // In a subquery, or the list would be put together again for each teacher.
    .where(sql<boolean>`id = any((select ${teachersOf(parentIds, otherIds)})::uuid[])`)
    .orderBy('id')
    .forKeyShare(),
);

/**
 * Takes a shared lock on the teachers, since booking only needs them not to change. Constraints decide races between
 * families.
 */
export async function shareTeachersOf(ctx: Context, parentIds: string[], otherIds: string[] = []): Promise<void> {
  await selectSharing(ctx.db, parentIds, otherIds);
}

export async function lockEveryTeacher(ctx: Context): Promise<void> {
  await ctx.db.selectFrom('teachers').select('id').orderBy('id').forUpdate().execute();
}

/**
 * For a change to these teachers' timetables: locks them and the families affected, and returns those families. A
 * family may book until its teacher is locked, so they are looked for again afterwards.
 */
export async function lockTeachersAndPupils(
  ctx: Context,
  teacherIds: string[],
  findAffected: () => Promise<string[]>,
): Promise<string[]> {
  const locked = new Set<string>();
  for (let isFirst = true; ; isFirst = false) {
    const more = [...new Set(await findAffected())].filter((id) => !locked.has(id));
    if (!isFirst && more.length === 0) return [...locked];
    await lockParents(ctx, more);
    if (isFirst) await lockTeachers(ctx, teacherIds);
    for (const id of more) locked.add(id);
  }
}
