import type { EditedHome, FeatureCandidate } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { DEFAULT_SECTIONS } from '../../modules/home/default-sections.ts';
import { getSections, withoutDeletedFeatures } from '../../modules/home/sections.ts';
import type { Context } from '../../platform/context.ts';
import { say } from '../../platform/texts/localized.ts';
import { viewCourseCards, viewTeacherCards } from '../catalog/featured.ts';

export async function viewEditedHome(ctx: Context, language: Language): Promise<EditedHome> {
  const courses = await ctx.db.selectFrom('courses').select(['id', 'name']).orderBy('position').orderBy('id').execute();
  const teachers = await ctx.db.selectFrom('teachers').select(['id', 'nickname as name']).orderBy('nickname').execute();
  return {
    sections: await withoutDeletedFeatures(ctx, await getSections(ctx)),
    defaults: DEFAULT_SECTIONS,
    courses: markOnOffer(
      courses.map(({ id, name }) => ({ id, name: say(name, language) })),
      await viewCourseCards(ctx, language, idsOf(courses)),
    ),
    teachers: markOnOffer(teachers, await viewTeacherCards(ctx, language, idsOf(teachers))),
  };
}

function markOnOffer(records: { id: string; name: string }[], cards: { id: string }[]): FeatureCandidate[] {
  const onOffer = new Set(idsOf(cards));
  return records.map((record) => ({ ...record, onOffer: onOffer.has(record.id) }));
}

function idsOf(records: { id: string }[]): string[] {
  return records.map(({ id }) => id);
}
