import type { EditedSection, HomeSection } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { inNearestLanguage } from '../../../contract/home-rules.ts';
import { findHomePictures } from '../../modules/home/home-pictures.ts';
import { isShownIn } from '../../modules/home/sections.ts';
import type { Context } from '../../platform/context.ts';
import type { Localized } from '../../platform/texts/localized.ts';
import { viewCourseCards, viewTeacherCards } from '../catalog/featured.ts';

/** For a visitor, and for the console's preview of sections that are not saved yet. */
export async function viewHome(ctx: Context, sections: EditedSection[], language: Language): Promise<HomeSection[]> {
  const shown = sections.filter((section) => isShownIn(section, language));
  const [courseIds, teacherIds] = [shown.flatMap((each) => each.courseIds), shown.flatMap((each) => each.teacherIds)];
  const pictures = await findHomePictures(ctx, shown);
  const courses = await viewCourseCards(ctx, language, courseIds);
  const teachers = await viewTeacherCards(ctx, language, teacherIds);
  const say = (text: Localized): string => inNearestLanguage(text, language);

  return shown.flatMap((section) => {
    const view = {
      id: section.id,
      name: say(section.name),
      text: say(section.text),
      picture: pictures.find(({ url }) => url === section.picture) ?? null,
      layout: section.layout,
      points: section.points
        .map(({ icon, name, text }) => ({ icon, name: say(name), text: say(text) }))
        .filter(({ name, text }) => name || text),
      courses: pick(courses, section.courseIds),
      teachers: pick(teachers, section.teacherIds),
    };
    // A section is dropped if all its featured teachers and courses are gone and only its title would remain.
    const isEmptied = section.courseIds.length + section.teacherIds.length > 0 && !hasBody(view);
    return isEmptied || !(view.name || hasBody(view)) ? [] : [view];
  });
}

function pick<Card extends { id: string }>(cards: Card[], ids: string[]): Card[] {
  return ids.flatMap((id) => cards.find((card) => card.id === id) ?? []);
}

function hasBody({ text, picture, points, courses, teachers }: HomeSection): boolean {
  return text !== '' || picture !== null || points.length + courses.length + teachers.length > 0;
}
