import { sql } from 'kysely';
import type { CancelReason } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { consumeCredit, releaseCredit, returnCredit } from '../credits/ledger.ts';
import { tellOfCharge, tellOfComment } from '../notices/tell-parent.ts';
import { tellTeacher } from '../notices/tell-teacher.ts';
import { NEXT_REVISION, type ArrangementRow } from './arrangements.ts';

// The only place where a lesson consumes credit, or gives it back.

export interface TeacherReport {
  star: number;
  remark: string;
  recordings?: string[];
}

export type Outcome = { charged: boolean; waived?: boolean } & (
  ({ status: 'FINISHED' } & TeacherReport) | { status: 'CANCELED'; cancelReason: CancelReason; disputed?: boolean }
);

type Settled = Pick<
  ArrangementRow,
  | 'id'
  | 'meetingId'
  | 'parentId'
  | 'enrollmentId'
  | 'teacherId'
  | 'startsAt'
  | 'status'
  | 'cost'
  | 'charged'
  | 'revision'
>;

export async function settle(ctx: Context, arrangement: Settled, outcome: Outcome): Promise<void> {
  await revise(ctx, arrangement)
    .set({ ...outcome, settledAt: ctx.now, reportUnread: outcome.status === 'FINISHED' })
    .executeTakeFirstOrThrow();
  await releaseCredit(ctx, arrangement.parentId, arrangement.cost);
  if (outcome.charged) await consumeCredit(ctx, arrangement);
  if (outcome.status === 'FINISHED') return tellOfComment(ctx, arrangement);
  await setOwnMeetingLive(ctx, arrangement, false);
  await tellTeacher(ctx, arrangement, { from: arrangement.startsAt });
}

/**
 * Replaces an outcome. The ledger is corrected by new entries: a charge whose reason changes, as from finished to
 * absent, is returned and taken again. A new charge needs that much credit to be free.
 */
export async function resettle(
  ctx: Context,
  arrangement: ArrangementRow,
  outcome: Outcome & { lessonId?: string; seat?: number },
): Promise<void> {
  const cleared =
    outcome.status === 'FINISHED'
      ? { cancelReason: null, reportUnread: true }
      : { star: null, remark: null, recordings: sql<string[]>`'{}'`, rank: null, feedback: null };
  await setOwnMeetingLive(ctx, arrangement, outcome.status === 'FINISHED');
  await revise(ctx, arrangement)
    .set({ ...cleared, disputed: false, ...outcome })
    .executeTakeFirstOrThrow();
  if (outcome.charged !== arrangement.charged || outcome.status !== arrangement.status) {
    if (arrangement.charged) await returnCredit(ctx, arrangement);
    if (outcome.charged) await consumeCredit(ctx, arrangement);
  }
  if (outcome.status === 'FINISHED') await tellOfComment(ctx, arrangement);
}

export async function waive(ctx: Context, arrangement: ArrangementRow): Promise<void> {
  await revise(ctx, arrangement).set({ charged: false, disputed: false, waived: true }).executeTakeFirstOrThrow();
  await returnCredit(ctx, arrangement);
  await tellOfCharge(ctx, arrangement, 'CHARGE_WAIVED', { credit: arrangement.cost });
}

/** Stores the fields that may change without a change of outcome or charge. */
export async function annotate(
  ctx: Context,
  id: string,
  notes: TeacherReport | { rank: number; feedback: string | null } | { disputed: false } | { waived: boolean },
): Promise<void> {
  await ctx.db.updateTable('arrangements').set(notes).where('id', '=', id).execute();
}

export async function markReportOpened(ctx: Context, parentId: string, id: string): Promise<void> {
  await ctx.db
    .updateTable('arrangements')
    .set({ reportUnread: false })
    .where('parentId', '=', parentId)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}

/** Matches no row if the status or the charge has changed since it was read, so that no lesson is settled twice. */
function revise(ctx: Context, { id, status, charged }: Settled) {
  return ctx.db
    .updateTable('arrangements')
    .set(NEXT_REVISION)
    .where('id', '=', id)
    .where('status', '=', status)
    .where('charged', '=', charged)
    .returning('id');
}

/** Changes only a one-to-one meeting. A group's goes on whatever becomes of one child's place in it. */
async function setOwnMeetingLive(ctx: Context, { meetingId }: Settled, live: boolean): Promise<void> {
  await ctx.db
    .updateTable('meetings')
    .set(live ? { live, calledOff: false } : { live })
    .where('id', '=', meetingId)
    .where('groupId', 'is', null)
    .execute();
}
