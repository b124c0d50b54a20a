import type { EditedSection } from '../../../contract/api.ts';
import { HOME_LIMITS, inNearestLanguage } from '../../../contract/home-rules.ts';
import { findHomePictures } from '../../modules/home/home-pictures.ts';
import { storeSections, withoutDeletedFeatures } from '../../modules/home/sections.ts';
import { lockSchool } from '../../modules/school/school.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';

export async function editHome(ctx: Context, entered: EditedSection[]): Promise<void> {
  await lockSchool(ctx);
  const sections = await withoutDeletedFeatures(ctx, entered);
  refuseTooMany(sections);
  const pictures = await findHomePictures(ctx, sections);
  for (const [index, { name, picture }] of sections.entries()) {
    const number = index + 1;
    if (!inNearestLanguage(name, 'en')) throw new Refusal('SECTION_NEEDS_TITLE', { number });
    if (picture && !pictures.some(({ url }) => url === picture)) throw new Refusal('SECTION_PICTURE_GONE', { number });
  }
  await storeSections(ctx, sections);
}

/** Two owners' additions are merged, and may together exceed a limit that each kept to. */
function refuseTooMany(sections: EditedSection[]): void {
  const { sections: maxSections, points: maxPoints, featured } = HOME_LIMITS;
  const isOverfull = ({ points, courseIds, teacherIds }: EditedSection): boolean =>
    points.length > maxPoints || Math.max(courseIds.length, teacherIds.length) > featured;
  if (sections.length > maxSections || sections.some(isOverfull))
    throw new Refusal('HOME_TOO_FULL', { sections: maxSections, points: maxPoints, featured });
}
