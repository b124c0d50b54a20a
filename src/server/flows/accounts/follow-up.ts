import type { FamilySelection } from '../../../contract/api.ts';
import { lockParents, lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { refuseNonAdvisor } from '../../modules/families/advisors.ts';
import { setFollowUp, type FollowUpFields } from '../../modules/families/follow-ups.ts';
import { selectFamiliesInView } from '../../modules/families/selection.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';

export function changeFollowUp(ctx: Context, parentId: string, changes: Partial<FollowUpFields>): Promise<void> {
  return transact(ctx, async (tx) => {
    const parent = await lockUndeletedParent(tx, parentId);
    const { advisorId = parent.advisorId, followUpDate = parent.followUpDate } = changes;
    if (advisorId && advisorId !== parent.advisorId) await refuseNonAdvisor(tx, advisorId);
    await setFollowUp(tx, [parentId], { advisorId, followUpDate });
  });
}

/** Assigns an advisor to every family in a view, and returns how many there were. */
export function assignAdvisor(ctx: Context, selection: FamilySelection, advisorId: string | null): Promise<number> {
  return transact(ctx, async (tx) => {
    if (advisorId) await refuseNonAdvisor(tx, advisorId);
    const parentIds = (await selectFamiliesInView(tx, selection).execute()).map(({ parentId }) => parentId);
    await lockParents(tx, parentIds);
    await setFollowUp(tx, parentIds, { advisorId });
    return parentIds.length;
  });
}
