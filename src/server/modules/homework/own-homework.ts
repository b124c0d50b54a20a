// A syllabus lesson's own homework, which is set unless the teacher writes another.
import type { Context } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import type { Localized } from '../../platform/texts/localized.ts';

export function listOwnHomework(ctx: Context, courseId: string): Promise<{ lessonId: string; homework: Localized }[]> {
  return ctx.db
    .selectFrom('lessons')
    .select(['id as lessonId', 'homework'])
    .where('courseId', '=', courseId)
    .where('homework', 'is not', null)
    .orderBy('number')
    .$narrowType<{ homework: Localized }>()
    .execute();
}

export async function lockOwnHomework(ctx: Context, lessonId: string): Promise<Localized> {
  const { homework } = await ctx.db
    .selectFrom('lessons')
    .select('homework')
    .where('id', '=', lessonId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  return homework ?? { en: '' };
}

export async function storeOwnHomework(ctx: Context, lessonId: string, homework: Localized): Promise<void> {
  if (!homework.en && Object.values(homework).some(Boolean)) throw new Refusal('HOMEWORK_NEEDS_ENGLISH');
  await ctx.db
    .updateTable('lessons')
    .set({ homework: homework.en ? homework : null })
    .where('id', '=', lessonId)
    .execute();
}
