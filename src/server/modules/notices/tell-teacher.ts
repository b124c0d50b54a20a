import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { before, earliest, HOUR, latest, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { NoticeFacts } from '../../platform/database/tables/notices.ts';
import { notifyAll, type NewNotice } from './notify.ts';

/**
 * A teacher's mail waits between one and two of these rounds, so that a change which a parent undoes at once is never
 * sent.
 */
const ROUND = 5 * MINUTE;

interface Pupil {
  teacherId: string;
  enrollmentId: string;
}

export interface TimetableChange extends Pupil {
  /** The lesson's old start. A booking has none. */
  from?: Date;
  /** Its new start. A cancellation has none. */
  to?: Date;
  /** The lesson goes on with another teacher. */
  isHandedOver?: boolean;
  /** The next lesson of a standing weekly time. It needs no notice, but may undo a cancellation. */
  isRoutine?: boolean;
}

export async function tellTeacher(
  ctx: Context,
  { teacherId, enrollmentId }: Pupil,
  change: Pick<TimetableChange, 'from' | 'to' | 'isHandedOver'>,
): Promise<void> {
  const changes = [{ teacherId, enrollmentId, ...change }];
  await notifyAll(ctx, mergeForTeachers(ctx, await takeUnsent(ctx, changes), changes));
}

/**
 * The notices of these changes. A change that follows one not mailed yet is merged with it, and the two may cancel out.
 */
export function mergeForTeachers(
  ctx: Context,
  earlierChanges: TimetableChange[],
  changes: TimetableChange[],
): NewNotice[] {
  const unsent = [...earlierChanges];
  for (const change of changes) {
    const place = unsent.findIndex((earlier) => isFollowedBy(earlier, change));
    const [earlier] = place < 0 ? [] : unsent.splice(place, 1);
    if (earlier) unsent.push({ ...change, from: earlier.from });
    else if (!change.isRoutine) unsent.push(change);
  }
  return unsent.flatMap((change) => noticeOf(ctx, change) ?? []);
}

function isFollowedBy(earlier: TimetableChange, { teacherId, enrollmentId, from, to }: TimetableChange): boolean {
  if (earlier.teacherId !== teacherId || earlier.enrollmentId !== enrollmentId) return false;
  return from ? earlier.to?.getTime() === from.getTime() : !earlier.to && earlier.from?.getTime() === to?.getTime();
}

/** Deletes and returns the waiting notices that these changes follow. */
export async function takeUnsent(ctx: Context, changes: TimetableChange[]): Promise<TimetableChange[]> {
  if (changes.length === 0) return [];
  const column = <Value>(valueOf: (change: TimetableChange) => Value): Value[] => changes.map(valueOf);
  const { rows } = await sql<Pupil & { facts: NoticeFacts }>`
    delete from notices using unnest(
      ${column(({ teacherId }) => teacherId)}::uuid[], ${column(({ enrollmentId }) => enrollmentId)}::uuid[],
      ${column(({ from }) => from?.toISOString())}::text[], ${column(({ to }) => to?.toISOString())}::text[]
    ) later (teacher, enrollment, old_start, new_start)
    where kind = 'TIMETABLE' and delivery = 'WAITING' and enrollment_id = later.enrollment and teacher_id = later.teacher
      and case when old_start is null then facts - 'isHandedOver' = jsonb_build_object('from', new_start)
        else facts ->> 'to' = old_start end
    returning teacher_id, enrollment_id, facts`.execute(ctx.db);
  return rows.map(({ facts: { from, to, isHandedOver }, ...pupil }) => ({
    ...pupil,
    isHandedOver,
    from: from ? new Date(from) : undefined,
    to: to ? new Date(to) : undefined,
  }));
}

function noticeOf(
  ctx: Context,
  { teacherId, enrollmentId, from, to, isHandedOver }: TimetableChange,
): NewNotice | undefined {
  const [first, ...others] = [from, to].flatMap((start) => (start && start > ctx.now ? start : []));
  if (!first || from?.getTime() === to?.getTime()) return undefined;

  const nextRound = new Date((Math.floor(ctx.now.getTime() / ROUND) + 2) * ROUND);
  return {
    teacherId,
    enrollmentId,
    kind: 'TIMETABLE',
    // Any cause will do, since the change happens only once, in this transaction.
    cause: randomUUID(),
    happensAt: latest(first, ...others),
    facts: { from: from?.toISOString(), to: to?.toISOString(), isHandedOver },
    dueAt: earliest(nextRound, before(earliest(first, ...others), HOUR)),
  };
}
