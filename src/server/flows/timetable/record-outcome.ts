import type { CancelReason } from '../../../contract/enums.ts';
import { getArrangement, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { settle, type Outcome, type TeacherReport } from '../../modules/arrangements/outcomes.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { setHomework } from '../../modules/homework/homework.ts';
import { tellOfCharge } from '../../modules/notices/tell-parent.ts';
import { assess, type Assessment } from '../../modules/reports/assessments.ts';
import { carryOut, lockFamily, replan } from '../../planner/act.ts';
import { advanceEnrollment, blamesTeacher, cancelLesson } from '../../planner/changes/outcomes.ts';
import { lessonOf } from '../../planner/family.ts';
import type { Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';

interface Cancellation {
  id: string;
  cancelReason: CancelReason;
  acceptCharge?: boolean | null;
}

/** A parent may give any reason, so only the time decides the charge. Sent again, it changes nothing. */
export function lessonCancellation(parentId: string, { id, cancelReason, acceptCharge }: Cancellation): Change {
  return {
    parentId,
    lessonId: id,
    make(family) {
      const lesson = lessonOf(family, id);
      if (lesson.status === 'CANCELED') return family;
      const charged = lesson.startsAt < cutoffAt(family);
      if (lesson.status === 'BOOKED' && charged && acceptCharge === false) throw new Refusal('CANCEL_IS_CHARGED');
      const disputed = charged && blamesTeacher(cancelReason);
      return cancelLesson(family, lesson, { cancelReason, charged, disputed });
    },
  };
}

export async function cancelOwnLesson(
  ctx: Context,
  parentId: string,
  cancellation: Cancellation & { planId?: string },
): Promise<void> {
  await carryOut(ctx, lessonCancellation(parentId, cancellation), cancellation.planId);
}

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
