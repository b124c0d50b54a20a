import { sql } from 'kysely';
import type { EditedSection } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { isSame } from '../../../contract/merge.ts';
import type { Context } from '../../platform/context.ts';
import { DEFAULT_SECTIONS } from './default-sections.ts';

export async function getSections(ctx: Context): Promise<EditedSection[]> {
  const { homeSections } = await ctx.db.selectFrom('school').select('homeSections').executeTakeFirstOrThrow();
  return homeSections ?? DEFAULT_SECTIONS;
}

/** Sections equal to the built-in ones are not stored, so that the school gets a later version's wording. */
export async function storeSections(ctx: Context, sections: EditedSection[]): Promise<void> {
  await ctx.db
    .updateTable('school')
    .set({ homeSections: isSame(sections, DEFAULT_SECTIONS) ? null : sql`${JSON.stringify(sections)}::text::jsonb` })
    .execute();
}

/** The sections without the courses and teachers that have been deleted. */
export async function withoutDeletedFeatures(ctx: Context, sections: EditedSection[]): Promise<EditedSection[]> {
  const rows = await ctx.db.selectFrom('courses').select('id').execute();
  const courseIds = new Set(rows.map(({ id }) => id));
  const teacherIds = new Set((await ctx.db.selectFrom('teachers').select('id').execute()).map(({ id }) => id));
  return sections.map((section) => ({
    ...section,
    courseIds: section.courseIds.filter((id) => courseIds.has(id)),
    teacherIds: section.teacherIds.filter((id) => teacherIds.has(id)),
  }));
}

export function isShownIn({ hidden, hiddenIn }: EditedSection, language: Language): boolean {
  return !hidden && !hiddenIn.includes(language);
}
