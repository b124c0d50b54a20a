import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import type { NoticeFacts } from '../../platform/database/tables/notices.ts';
import { notify } from './notify.ts';

type Lesson = Pick<Row<'arrangements'>, 'id' | 'parentId' | 'enrollmentId' | 'startsAt' | 'revision'>;

/** Editing the comment later sends nothing more. The inbox shows it as it stands. */
export function tellOfComment(ctx: Context, lesson: Lesson): Promise<void> {
  return notify(ctx, { ...about(lesson), kind: 'COMMENT', cause: lesson.id });
}

/** For a lesson that the school cancels or withdraws. The first reason given stands. */
export function tellOfCancellation(ctx: Context, lesson: Lesson, why: NoticeFacts['why']): Promise<void> {
  return notify(ctx, { ...about(lesson), kind: 'CANCELLATION', cause: lesson.id, facts: { why } });
}

export function tellOfSubstitute(ctx: Context, lesson: Lesson, teacherId: string): Promise<void> {
  const cause = `${lesson.id}:${lesson.revision}`;
  return notify(ctx, { ...about(lesson), kind: 'SUBSTITUTE', cause, facts: { teacherId } });
}

/** For a move that the parent did not make herself. */
export function tellOfMove(ctx: Context, lesson: Lesson, to: Date): Promise<void> {
  const facts = { from: lesson.startsAt.toISOString(), to: to.toISOString() };
  return notify(ctx, {
    ...about(lesson),
    kind: 'MOVE',
    cause: `${lesson.id}:${lesson.revision}`,
    happensAt: to,
    facts,
  });
}

/** For a lesson just booked. One who has heard that it was cancelled must hear that it is back, or she would miss it. */
export async function retractCancellation(
  ctx: Context,
  { parentId, enrollmentId, startsAt }: Pick<Lesson, 'parentId' | 'enrollmentId' | 'startsAt'>,
): Promise<void> {
  const retracted = await ctx.db
    .deleteFrom('notices')
    .where('parentId', '=', parentId)
    .where('enrollmentId', '=', enrollmentId)
    .where('happensAt', '=', startsAt)
    .where('kind', 'in', ['CANCELLATION', 'RESTORED'])
    .returning(['id', 'kind', 'delivery', 'readAt'])
    .execute();
  // A RESTORED that she has not had yet stands for an earlier cancellation that she did hear of.
  const heard = retracted.find((notice) => (notice.kind === 'CANCELLATION' ? hasReached(notice) : !hasReached(notice)));
  if (heard) await notify(ctx, { parentId, enrollmentId, kind: 'RESTORED', cause: heard.id, happensAt: startsAt });
}

function hasReached({ readAt, delivery }: Pick<Row<'notices'>, 'readAt' | 'delivery'>): boolean {
  return readAt !== null || delivery === 'SENT' || delivery === 'SENDING';
}

function about({ id, parentId, enrollmentId, startsAt }: Lesson) {
  return { parentId, enrollmentId, subjectId: id, happensAt: startsAt };
}
