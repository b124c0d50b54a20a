import type { EditedSkill, SkillWords } from '../../../contract/api.ts';
import { isSame } from '../../../contract/merge.ts';
import { SKILL_LIMITS } from '../../../contract/skills.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { found, Refusal } from '../../platform/refusal.ts';

/** The skills that a new report rates, in their order. */
export function listSkills(ctx: Context, courseId: string): Promise<EditedSkill[]> {
  return ctx.db
    .selectFrom('skills')
    .select(['id', 'name', 'low', 'middle', 'high'])
    .where('courseId', '=', courseId)
    .where('inUse', '=', true)
    .orderBy('position')
    .execute();
}

/** The last revision of each skill that the course has ever had. */
export function listLastRevisions(ctx: Context, courseId: string): Promise<Row<'skills'>[]> {
  return ctx.db
    .selectFrom('skills')
    .distinctOn('id')
    .selectAll()
    .where('courseId', '=', courseId)
    .orderBy('id')
    .orderBy('revision', 'desc')
    .execute();
}

/** The caller locks the course first. */
export async function replaceSkills(
  ctx: Context,
  courseId: string,
  skills: (SkillWords & { id?: string })[],
): Promise<void> {
  // Two lists that each fit may have been merged into one that does not.
  if (skills.length > SKILL_LIMITS.perCourse) throw new Refusal('TOO_MANY_SKILLS');
  const known = await listLastRevisions(ctx, courseId);
  await ctx.db.updateTable('skills').set({ inUse: false }).where('courseId', '=', courseId).execute();

  for (const [position, { id, ...words }] of skills.entries()) {
    const last = id ? found(known.find((each) => each.id === id)) : undefined;
    const revision = last && last.revision + (isSame(words, wordsOf(last)) ? 0 : 1);
    await ctx.db
      .insertInto('skills')
      .values({ ...words, id, revision, courseId, position })
      .onConflict((conflict) => conflict.columns(['id', 'revision']).doUpdateSet({ inUse: true }))
      .execute();
    if (id) await ctx.db.updateTable('skills').set({ position }).where('id', '=', id).execute();
  }
}

function wordsOf({ name, low, middle, high }: SkillWords): SkillWords {
  return { name, low, middle, high };
}
