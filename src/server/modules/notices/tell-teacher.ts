import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { before, earliest, HOUR, latest, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { notify } from './notify.ts';

/** A teacher's mail leaves on the next such mark but one, so that a parent's minute of indecision never reaches her. */
const ROUND = 5 * MINUTE;

interface Pupil {
  teacherId: string;
  enrollmentId: string;
}

interface Change {
  /** The lesson's old start. A booking has none. */
  from?: Date;
  /** Its new start. A cancellation has none. */
  to?: Date;
  /** A standing weekly time's next lesson. It is no news, but may undo a cancellation. */
  isRoutine?: boolean;
}

/** A change that follows one which has not been mailed yet is merged with it, and the two may come to nothing. */
export async function tellTeacher(ctx: Context, pupil: Pupil, change: Change): Promise<void> {
  const { from, to } = await mergeWithUnsent(ctx, pupil, change);
  if (change.isRoutine) return;
  const [first, ...others] = [from, to].flatMap((start) => (start && start > ctx.now ? start : []));
  if (!first || from?.getTime() === to?.getTime()) return;

  const nextRound = new Date((Math.floor(ctx.now.getTime() / ROUND) + 2) * ROUND);
  await notify(ctx, {
    teacherId: pupil.teacherId,
    enrollmentId: pupil.enrollmentId,
    kind: 'TIMETABLE',
    // The change itself happens once, in this transaction.
    cause: randomUUID(),
    happensAt: latest(first, ...others),
    facts: { from: from?.toISOString(), to: to?.toISOString() },
    dueAt: earliest(nextRound, before(earliest(first, ...others), HOUR)),
  });
}

async function mergeWithUnsent(ctx: Context, { teacherId, enrollmentId }: Pupil, change: Change): Promise<Change> {
  const { from, to } = change;
  const unsent = await ctx.db
    .deleteFrom('notices')
    .where('teacherId', '=', teacherId)
    .where('enrollmentId', '=', enrollmentId)
    .where('delivery', '=', 'WAITING')
    .where(
      from
        ? sql<boolean>`facts ->> 'to' = ${from.toISOString()}`
        : sql<boolean>`facts = jsonb_build_object('from', ${to?.toISOString()}::text)`,
    )
    .returning('facts')
    .executeTakeFirst();
  if (!unsent) return change;
  return { from: unsent.facts.from ? new Date(unsent.facts.from) : undefined, to };
}
