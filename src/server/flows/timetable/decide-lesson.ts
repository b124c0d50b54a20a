// Staff's decisions about one child's lesson. Repeating one changes nothing.
import type { CancelReason } from '../../../contract/enums.ts';
import { getParent, lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { getArrangement, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { annotate, waive } from '../../modules/arrangements/outcomes.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { tellOfCharge } from '../../modules/notices/tell-parent.ts';
import { lockFamily, replan } from '../../planner/act.ts';
import { blamesTeacher, cancelLesson, reopenIfUnfinished } from '../../planner/changes/outcomes.ts';
import { lessonOf, type Family } from '../../planner/family.ts';
import type { Change } from '../../planner/preview.ts';
import type { Context, Moment } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';

const TOLD_AS = {
  LEAVE_STUDENT: 'ASKED',
  ABSENT_STUDENT: 'ABSENT',
  LEAVE_TEACHER: 'TEACHER_AWAY',
  ABSENT_TEACHER: 'TEACHER_AWAY',
  OTHERS: 'SCHOOL',
} as const;

export async function staffCancellation(
  ctx: Context,
  id: string,
  { cancelReason, waive: isWaived }: { cancelReason: CancelReason; waive?: boolean },
): Promise<Change> {
  const { parentId } = await getArrangement(ctx, id);
  if ((await getParent(ctx, parentId)).deletedAt) throw new Refusal('FAMILY_DELETED');
  return {
    parentId,
    lessonId: id,
    make(family) {
      const lesson = lessonOf(family, id);
      if (lesson.status === 'CANCELED') return family;
      refuseEarly(family, lesson, cancelReason);
      const isTeachersFault = blamesTeacher(cancelReason);
      const isChargeable = lesson.startsAt < cutoffAt(family) && !isTeachersFault;
      return cancelLesson(family, lesson, {
        cancelReason,
        charged: isChargeable && !isWaived,
        waived: isChargeable && Boolean(isWaived),
        // The school never charges for a lesson that it cancels itself.
        why: cancelReason === 'OTHERS' && isChargeable && !isWaived ? 'ASKED' : TOLD_AS[cancelReason],
        isCalledOff: isTeachersFault && !lesson.groupId,
      });
    },
  };
}

export function waiveCharge(ctx: Context, id: string): Promise<void> {
  return withLockedLesson(ctx, id, async (tx, lesson) => {
    if (lesson.status === 'BOOKED') throw new Refusal('NOT_RECORDED');
    // A trial that was taken cost nothing, and stays used.
    if (!lesson.charged || (lesson.status === 'FINISHED' && lesson.cost === 0)) return;
    await waive(tx, lesson);
    await replan(tx, lesson.parentId, (family) =>
      lesson.status === 'CANCELED' ? reopenIfUnfinished(family, { ...lesson, charged: false }) : family,
    );
  });
}

export function upholdCharge(ctx: Context, id: string): Promise<void> {
  return withLockedLesson(ctx, id, async (tx, lesson) => {
    if (!lesson.disputed) return;
    await annotate(tx, id, { disputed: false });
    await tellOfCharge(tx, lesson, 'CHARGE_UPHELD');
  });
}

/** Runs `change` in one transaction, with the lesson's family locked. Refused for a deleted family. */
export function withLockedLesson(
  ctx: Context,
  id: string,
  change: (ctx: Context, lesson: ArrangementRow, family: Family) => Promise<void>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const { parentId, teacherId } = await getArrangement(tx, id);
    await lockUndeletedParent(tx, parentId);
    const family = await lockFamily(tx, parentId, { teacherIds: [teacherId], lessonId: id });
    await change(tx, await getArrangement(tx, id), family);
  });
}

export function refuseEarly(ctx: Moment, { startsAt }: { startsAt: Date }, outcome: 'FINISHED' | CancelReason): void {
  if (startsAt > ctx.now && (outcome === 'FINISHED' || outcome.startsWith('ABSENT')))
    throw new Refusal('NOT_STARTED_YET');
}
