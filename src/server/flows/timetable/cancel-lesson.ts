import type { CancelReason } from '../../../contract/enums.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { carryOut } from '../../planner/act.ts';
import { blamesTeacher, cancelLesson } from '../../planner/changes/outcomes.ts';
import { lessonOf } from '../../planner/family.ts';
import type { Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';

interface Cancellation {
  id: string;
  cancelReason: CancelReason;
  acceptCharge?: boolean | null;
}

/**
 * A parent's cancellation. Any reason may be given, so only the time decides the charge. Sent again, it changes
 * nothing.
 */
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
