import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { addPage, setSlides } from '../modules/slides/edit-slides.ts';
import { assetPath } from '../platform/assets.ts';
import type { Context } from '../platform/context.ts';
import type { CourseIds } from './courses.ts';
import { DECKS, DEMO_SLIDE, PAGES, slideAsset } from './slide-decks.ts';

/** A course's first lesson with slides provides its two samples. */
export async function seedSlides(ctx: Context, courses: CourseIds): Promise<void> {
  for (const deck of DECKS) {
    const { id: lessonId } = await ctx.db
      .selectFrom('lessons')
      .select('id')
      .where('courseId', '=', courses[deck.course])
      .where('number', '=', deck.lesson)
      .executeTakeFirstOrThrow();
    const slideIds = [];
    for (const file of PAGES.map((page) => assetPath(slideAsset(deck, page))))
      slideIds.push(
        (await addPage(ctx, lessonId, { ...DEMO_SLIDE, name: basename(file), bytes: await readFile(file) })).id,
      );
    const isFirst = deck === DECKS.find(({ course }) => course === deck.course);
    await setSlides(ctx, lessonId, { slideIds, sampleIds: isFirst ? slideIds.slice(1, 3) : [] });
  }
}
