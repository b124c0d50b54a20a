import { sql } from 'kysely';
import { lockParent, lockParents, type ParentRow } from '../../modules/accounts/parents.ts';
import type { Context } from '../../platform/context.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';

/** The parent, then every teacher whose week the family's plan can touch. Lock first, then check. */
export async function lockFamily(ctx: Context, parentId: string, otherTeacherId?: string): Promise<ParentRow> {
  const parent = await lockParent(ctx, parentId);
  await lockTeachersOf(ctx.db, [parentId], otherTeacherId ? [otherTeacherId] : []);
  return parent;
}

/**
 * The families that a change to these teachers' timetables affects. One may book until its teacher is locked, so
 * they are looked for again afterwards. Returns them all.
 */
export async function lockFamilies(
  ctx: Context,
  teacherIds: string[],
  findAffected: () => Promise<{ parentId: string }[]>,
): Promise<string[]> {
  const locked = new Set<string>();
  for (let isFirst = true; ; isFirst = false) {
    const more = [...new Set((await findAffected()).map(({ parentId }) => parentId))].filter((id) => !locked.has(id));
    if (!isFirst && more.length === 0) return [...locked];
    await lockParents(ctx, more);
    await lockTeachersOf(ctx.db, more, teacherIds);
    for (const id of more) locked.add(id);
  }
}

/**
 * In id order, so that two flows cannot deadlock. The lists are in subqueries, since PostgreSQL plans again on every
 * call for a list whose length it can see.
 */
const lockTeachersOf = compiledOnce((db, parentIds: string[], otherIds: string[]) => {
  const families = sql`(select ${parentIds}::uuid[])::uuid[]`;
  return db
    .selectFrom('teachers')
    .select('id')
    .where(
      sql<boolean>`id = any((select ${otherIds}::uuid[]) || array(
        select unnest(
          array(select teacher_id from weekly_times where enrollment_id = own.id) ||
          array(select teacher_id from group_seats join groups on groups.id = group_id where enrollment_id = own.id)
        ) from enrollments own where parent_id = any(${families})
        union all select teacher_id from shelved_lessons where parent_id = any(${families})
        union all select (select teacher_id from meetings where id = meeting_id) from arrangements
          where parent_id = any(${families}) and status = 'BOOKED'
      ))`,
    )
    .orderBy('id')
    .forNoKeyUpdate();
});
