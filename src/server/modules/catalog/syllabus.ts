import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import type { Localized } from '../../platform/texts/localized.ts';

export interface Unit {
  /** Kept if it is the id of one of the course's units. */
  id?: string;
  name: Localized;
  /** A lesson with no id is new. */
  lessons: { id?: string; name: Localized }[];
}

/** A booked one-to-one arrangement does not prevent removing its lesson, since the planner can give it another. */
export function listLessonUses(ctx: Context, courseId: string): Promise<(Row<'lessons'> & { removable: boolean })[]> {
  const used = sql`select lesson_id from meetings where group_id is not null and lesson_id is not null
    union select lesson_id from arrangements where status <> 'BOOKED' and lesson_id is not null`;
  return ctx.db
    .selectFrom('lessons')
    .selectAll()
    .select(sql<boolean>`id not in (${used})`.as('removable'))
    .where('courseId', '=', courseId)
    .orderBy('number')
    .execute();
}

/** Deletes the lessons that are not listed, and any unit that has none. */
export async function replaceSyllabus(ctx: Context, courseId: string, units: Unit[]): Promise<void> {
  const old = await ctx.db.selectFrom('courseModules').select('id').where('courseId', '=', courseId).execute();
  const unclaimed = new Set(old.map(({ id }) => id));
  const filled = units
    .filter(({ lessons }) => lessons.length > 0)
    .map((unit) => ({ ...unit, id: unit.id && unclaimed.delete(unit.id) ? unit.id : randomUUID() }));
  const modules = filled.map(({ id, name }, position) => ({ id, courseId, name, position }));
  const lessons = filled
    .flatMap((unit) => unit.lessons.map(({ id = randomUUID(), name }) => ({ id, name, moduleId: unit.id })))
    .map((lesson, index) => ({ ...lesson, courseId, number: index + 1 }));
  const dropOthers = (table: 'lessons' | 'courseModules', kept: { id: string }[]): Promise<unknown> =>
    ctx.db
      .deleteFrom(table)
      .where('courseId', '=', courseId)
      .where(sql<boolean>`id <> all(${kept.map(({ id }) => id)}::uuid[])`)
      .execute();

  await dropOthers('lessons', lessons);
  if (lessons.length > 0) {
    await ctx.db
      .insertInto('courseModules')
      .values(modules)
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet((eb) => ({ name: eb.ref('excluded.name'), position: eb.ref('excluded.position') })),
      )
      .execute();
    // One statement, since the numbers need be unique only at its end.
    await ctx.db
      .insertInto('lessons')
      .values(lessons)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((eb) => ({
          name: eb.ref('excluded.name'),
          number: eb.ref('excluded.number'),
          moduleId: eb.ref('excluded.moduleId'),
        })),
      )
      .execute();
  }
  await dropOthers('courseModules', modules);
}
