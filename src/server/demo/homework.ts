import { readFile } from 'node:fs/promises';
import { answerHomework } from '../modules/homework/answers.ts';
import { addHomeworkFile } from '../modules/homework/homework-files.ts';
import { getHomework, selectHomework } from '../modules/homework/homework.ts';
import { storeOwnHomework } from '../modules/homework/own-homework.ts';
import { listLessons } from '../modules/catalog/catalog.ts';
import { assetPath } from '../platform/assets.ts';
import { after, before, DAY, HOUR } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { say, type Localized, type Translated } from '../platform/texts/localized.ts';
import type { CourseIds } from './courses.ts';
import { translated as t } from './translated.ts';

/** The homework of each lesson of these courses, by the lesson's name. */
const TASKS = {
  storyTime: (name) =>
    t(
      `Tell “${name.en}” in your own words, and draw the part that you liked best.`,
      `用自己的话讲一讲《${say(name, 'zh-CN')}》，再画出你最喜欢的部分。`,
      `用自己的話說一說《${say(name, 'zh-TW')}》，再畫出你最喜歡的部分。`,
    ),
  firstSounds: (name) =>
    t(
      `Record yourself saying the sounds of “${name.en}”.`,
      `读一读“${say(name, 'zh-CN')}”里学的发音，并录下来。`,
      `唸一唸「${say(name, 'zh-TW')}」裡學的發音，並錄下來。`,
    ),
  talkClub: (name) =>
    t(
      `Record three sentences about “${name.en}”.`,
      `围绕“${say(name, 'zh-CN')}”说三句话，并录下来。`,
      `以「${say(name, 'zh-TW')}」為題說三句話，並錄下來。`,
    ),
} satisfies Partial<Record<keyof CourseIds, (name: Localized) => Translated>>;

export async function seedOwnHomework(ctx: Context, courses: CourseIds): Promise<void> {
  for (const key of Object.keys(TASKS) as (keyof typeof TASKS)[])
    for (const { id, name } of await listLessons(ctx, courses[key])) await storeOwnHomework(ctx, id, TASKS[key](name));
}

/** The demo family has had an answer and has its latest homework to do. Another pupil's waits for the teacher. */
export async function seedHandedIn(today: Context, parentId: string, teacherId: string): Promise<void> {
  const teachersHomework = await selectHomework(today)
    .select(['arrangementId', 'homework.parentId', 'arrangements.endsAt'])
    .where('meetings.teacherId', '=', teacherId)
    .orderBy('arrangements.endsAt', 'desc')
    .execute();
  const handIn = async (
    { arrangementId, endsAt }: (typeof teachersHomework)[number],
    drawing: string,
  ): Promise<void> => {
    const ctx = { ...today, now: after(endsAt, HOUR) };
    const bytes = await readFile(assetPath(`demo/homework/${drawing}.jpg`));
    await addHomeworkFile(ctx, await getHomework(ctx, arrangementId), {
      kind: 'PHOTO',
      contentType: 'image/jpeg',
      bytes,
    });
  };

  const answered = teachersHomework
    .filter((each) => each.parentId === parentId)
    .slice(1)
    .find(({ endsAt }) => endsAt < before(today.now, 4 * DAY));
  if (answered) {
    await handIn(answered, 'garden');
    const answer = 'What a sunny picture, Lily! Next time, tell me what the bird is singing about.';
    const { arrangementId } = answered;
    await answerHomework({ ...today, now: before(today.now, 3.5 * DAY) }, { arrangementId, answer }, teacherId);
  }
  const waiting = teachersHomework.find((each) => each.parentId !== parentId && each.endsAt < before(today.now, HOUR));
  if (waiting) await handIn(waiting, 'rocket');
}
