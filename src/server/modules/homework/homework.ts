// Whoever changes a homework or its files holds the family's lock.
import type { Language } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { say, type Localized } from '../../platform/texts/localized.ts';

export type HomeworkRow = Row<'homework'>;

/** Selects only homework whose lesson is FINISHED. */
export function selectHomework({ db }: Context) {
  return db
    .selectFrom('homework')
    .innerJoin('arrangements', 'arrangements.id', 'homework.arrangementId')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .where('arrangements.status', '=', 'FINISHED');
}

export function getHomework(ctx: Context, arrangementId: string): Promise<HomeworkRow> {
  return selectHomework(ctx)
    .selectAll('homework')
    .where('arrangementId', '=', arrangementId)
    .executeTakeFirstOrThrow(() => new Refusal('NO_HOMEWORK'));
}

/** Empty if the lesson has no homework. */
export async function readHomeworkText(ctx: Context, arrangementId: string, language: Language): Promise<string> {
  const row = await selectHomework(ctx).select('text').where('arrangementId', '=', arrangementId).executeTakeFirst();
  return row ? say(row.text, language) : '';
}

/**
 * Sets the homework of a lesson that has just become FINISHED, or whose report is edited. With no `text`, a lesson that
 * has none gets the syllabus lesson's. An empty text means no homework.
 */
export async function setHomework(ctx: Context, arrangementId: string, text?: string): Promise<void> {
  const { parentId, studentId, nickname, deletedAt, own, standing, handedInAt } = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .leftJoin('homework', 'homework.arrangementId', 'arrangements.id')
    .select(['arrangements.parentId', 'arrangements.studentId', 'nickname', 'deletedAt', 'handedInAt'])
    .select(['lessons.homework as own', 'homework.text as standing'])
    .where('arrangements.id', '=', arrangementId)
    .executeTakeFirstOrThrow();
  if (deletedAt || (standing && isWordingOf(standing, text))) return;
  if (handedInAt) throw new Refusal('HOMEWORK_HANDED_IN', { child: nickname });

  // The syllabus lesson's homework keeps its translations, since a parent may not read the teacher's language.
  const wanted = own && isWordingOf(own, text) ? own : text && { en: text };
  if (standing) await ctx.db.deleteFrom('homework').where('arrangementId', '=', arrangementId).execute();
  if (wanted)
    await ctx.db.insertInto('homework').values({ arrangementId, parentId, studentId, text: wanted }).execute();
}

function isWordingOf(homework: Localized, text: string | undefined): boolean {
  return text === undefined || (text !== '' && Object.values(homework).includes(text));
}

export async function eraseHomeworkOfChild({ db }: Context, child: { id: string; parentId: string }): Promise<void> {
  const lessonIds = db
    .selectFrom('homework')
    .select('arrangementId')
    .where('parentId', '=', child.parentId)
    .where('studentId', '=', child.id);
  const files = db.selectFrom('homeworkFiles').select('id').where('arrangementId', 'in', lessonIds);
  await db.deleteFrom('privateFiles').where('id', 'in', files).execute();
  await db.deleteFrom('homework').where('arrangementId', 'in', lessonIds).execute();
}
