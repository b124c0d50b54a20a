import { getArrangement, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { settle, type Outcome, type TeacherReport } from '../../modules/arrangements/outcomes.ts';
import { setHomework } from '../../modules/homework/homework.ts';
import { tellOfCharge } from '../../modules/notices/tell-parent.ts';
import { assess, type Assessment } from '../../modules/reports/assessments.ts';
import { lockFamily, replan } from '../../planner/act.ts';
import { advanceEnrollment } from '../../planner/changes/outcomes.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';

/** Only the demo records a lesson `early`, before its start. Sent again, it changes nothing. */
export function finishLesson(
  ctx: Context,
  id: string,
  { skills, recommendedCourseId, ...report }: TeacherReport & Assessment,
  { early = false } = {},
): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, (await getArrangement(tx, id)).parentId);
    const arrangement = await getArrangement(tx, id);
    if (arrangement.status === 'FINISHED') return;
    if (!early && arrangement.startsAt > tx.now) throw new Refusal('NOT_STARTED_YET');
    await recordOutcome(tx, arrangement, { status: 'FINISHED', charged: true, ...report });
    await assess(tx, arrangement, { skills, recommendedCourseId });
  });
}

/** Records that a lesson was taught or that the child was absent. The caller has locked the family. */
export async function recordOutcome(
  ctx: Context,
  arrangement: ArrangementRow,
  outcome: Outcome,
  homework?: string,
): Promise<void> {
  if (arrangement.status !== 'BOOKED') throw new Refusal('NOT_BOOKED');
  await settle(ctx, arrangement, outcome);
  if (outcome.status === 'FINISHED') await setHomework(ctx, arrangement.id, homework);
  else await tellOfCharge(ctx, arrangement, 'ABSENCE', { credit: -arrangement.cost });
  await replan(ctx, arrangement.parentId, (family) => advanceEnrollment(family, arrangement, outcome));
}
