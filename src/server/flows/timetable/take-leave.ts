import { fromHundredths } from '../../modules/credits/prices.ts';
import { resolveLeave, type LeaveRequest } from '../../modules/enrollments/leaves.ts';
import { carryOut } from '../../planner/act.ts';
import { findLeave, takeLeave as take, undoLeave as undo } from '../../planner/changes/leaves.ts';
import { costOf } from '../../planner/family.ts';
import type { Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { found, Refusal } from '../../platform/refusal.ts';

export function leaveChange(parentId: string, request: LeaveRequest, { byStaff = false } = {}): Change {
  return {
    parentId,
    make: async (family, ctx) => take(family, await resolveLeave(ctx, family.parent, request), byStaff),
  };
}

/**
 * Returns the leave's id. It never charges more than the parent accepted: by the preview's `planId`, or else as
 * `charge`.
 */
export async function takeLeave(
  ctx: Context,
  parentId: string,
  request: LeaveRequest,
  accepted: { charge: number; planId?: string; byStaff?: boolean },
): Promise<string> {
  const whyNot: Change['whyNot'] = ({ after }) => {
    const charge = costOf(after.cancellations.flatMap(({ lesson, charged }) => (charged ? lesson : [])));
    const isAccepted = Boolean(accepted.planId) || charge <= accepted.charge;
    return isAccepted ? undefined : new Refusal('LEAVE_IS_CHARGED', { charge: fromHundredths(charge) });
  };
  const family = await carryOut(ctx, { ...leaveChange(parentId, request, accepted), whyNot }, accepted.planId);
  return found(findLeave(family, request)).id;
}

export function leaveUndoing(parentId: string, id: string): Change {
  return { parentId, make: (family) => undo(family, id) };
}
