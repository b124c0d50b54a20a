import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import type { NoticeFacts } from '../../platform/database/tables/notices.ts';
import { notify, notifyAll, type NewNotice } from './notify.ts';
import { sql } from 'kysely';
import { groupBy } from '../../platform/group-by.ts';
import { first } from '../../platform/refusal.ts';

type Lesson = Pick<Row<'arrangements'>, 'id' | 'parentId' | 'enrollmentId' | 'startsAt' | 'revision'>;

/** Editing the comment later sends nothing more. The inbox shows its latest text. */
export function tellOfComment(ctx: Context, lesson: Lesson): Promise<void> {
  return notify(ctx, { ...about(lesson), kind: 'COMMENT', cause: lesson.id });
}

/** `number` counts the homework's answers. Each notice replaces the last. */
export function tellOfHomeworkAnswer(ctx: Context, lesson: Lesson, number: number): Promise<void> {
  return notify(ctx, { ...about(lesson), kind: 'HOMEWORK', cause: `${lesson.id}:${number}` });
}

/**
 * For a lesson that the school cancels or withdraws, or that staff cancel for the family. The first reason given
 * stands.
 */
export function cancellationNotice(lesson: Lesson, why: NoticeFacts['why'], charged = false): NewNotice {
  return { ...about(lesson), kind: 'CANCELLATION', cause: lesson.id, facts: { why, charged } };
}

/** For an extra lesson or a make-up that staff have booked. */
export function bookingNotice(lesson: Lesson): NewNotice {
  return { ...about(lesson), kind: 'BOOKING', cause: lesson.id };
}

/** For what a teacher or staff decide about a lesson's charge. */
export function tellOfCharge(
  ctx: Context,
  lesson: Lesson,
  kind: 'ABSENCE' | 'CHARGE_WAIVED' | 'CHARGE_UPHELD' | 'CORRECTION',
  facts?: NoticeFacts,
): Promise<void> {
  return notify(ctx, { ...about(lesson), kind, cause: `${lesson.id}:${lesson.revision}`, facts });
}

export function tellOfSubstitute(ctx: Context, lesson: Lesson, teacherId: string): Promise<void> {
  return notify(ctx, substituteNotice(lesson, teacherId));
}

export function substituteNotice(lesson: Lesson, teacherId: string): NewNotice {
  return { ...about(lesson), kind: 'SUBSTITUTE', cause: `${lesson.id}:${lesson.revision}`, facts: { teacherId } };
}

/**
 * Tells of meetings that go to a group's own teacher, who is not a substitute. Each child gets one notice. The lessons
 * are in order.
 */
export function tellOfOwnTeacher(ctx: Context, lessons: Lesson[], teacherId: string): Promise<void> {
  const notices = [...groupBy(lessons, ({ enrollmentId }) => enrollmentId).values()].map((ofEnrollment): NewNotice => {
    const lesson = first(ofEnrollment);
    const handover = { times: [], lessons: ofEnrollment.map(({ startsAt }) => startsAt.toISOString()) };
    return {
      ...about(lesson),
      kind: 'HANDOVER',
      cause: `${lesson.id}:${lesson.revision}`,
      facts: { teacherId, handover },
    };
  });
  return notifyAll(ctx, notices);
}

/** Tells of a move that the parent did not make. */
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

/**
 * Returns the notices for lessons just booked whose parent was told that they were cancelled. Without such a notice,
 * the child would miss the lesson.
 */
export async function retractCancellations(ctx: Context, booked: Lesson[]): Promise<NewNotice[]> {
  if (booked.length === 0) return [];
  const enrollmentIds = booked.map(({ enrollmentId }) => enrollmentId);
  const starts = booked.map(({ startsAt }) => startsAt.toISOString());
  const { rows } = await sql<Retracted>`
    delete from notices using unnest(${enrollmentIds}::uuid[], ${starts}::timestamptz[]) booked (enrollment, start)
    where enrollment_id = booked.enrollment and happens_at = booked.start and kind in ('CANCELLATION', 'RESTORED')
    returning id, kind, delivery, read_at, parent_id, enrollment_id, happens_at`.execute(ctx.db);

  // An undelivered RESTORED notice means that the parent did hear of an earlier cancellation.
  const heard = rows.filter((notice) => hasReached(notice) === (notice.kind === 'CANCELLATION'));
  return [...groupBy(heard, ({ enrollmentId, happensAt }) => `${enrollmentId} ${happensAt.getTime()}`).values()]
    .flatMap((same) => same.slice(0, 1))
    .map(({ id, parentId, enrollmentId, happensAt }) => ({
      parentId,
      enrollmentId,
      kind: 'RESTORED',
      cause: id,
      happensAt,
    }));
}

interface Retracted extends Pick<Row<'notices'>, 'id' | 'kind' | 'delivery' | 'readAt'> {
  parentId: string;
  enrollmentId: string;
  happensAt: Date;
}

function hasReached({ readAt, delivery }: Pick<Row<'notices'>, 'readAt' | 'delivery'>): boolean {
  return readAt !== null || delivery === 'SENT' || delivery === 'SENDING';
}

function about({ id, parentId, enrollmentId, startsAt }: Lesson) {
  return { parentId, enrollmentId, subjectId: id, happensAt: startsAt };
}
