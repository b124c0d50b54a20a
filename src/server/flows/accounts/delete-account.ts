import { allows } from '../../../contract/transitions.ts';
import { lockParent } from '../../modules/accounts/parents.ts';
import { noteAddress, noteRewarded } from '../../modules/coupons/rewards.ts';
import { debitCredit } from '../../modules/credits/ledger.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { eraseFamily } from '../../modules/erasure/erase-family.ts';
import { previewDeletion } from '../../modules/erasure/obstacles.ts';
import { enterWriteOff } from '../../modules/recharges/money-entries.ts';
import { selectEntries } from '../../modules/waitlists/waitlists.ts';
import { lockFamily, replan } from '../../planner/act.ts';
import { cancel, withdrawFrom } from '../../planner/changes/enrollments.ts';
import { offerAfterCommit } from '../../planner/waitlists.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';

/** `accepted` is the credit that the parent was warned of losing. */
export function deleteAccount(ctx: Context, parentId: string, accepted: number): Promise<void> {
  return transact(ctx, async (tx) => {
    const parent = await lockParent(tx, parentId);
    if (parent.deletedAt) return;
    await lockFamily(tx, parentId);
    const { obstacles, forfeited } = await previewDeletion(tx, parentId);
    if (obstacles[0]) throw new Refusal(obstacles[0]);
    if (forfeited > accepted) throw new Refusal('DELETE_BALANCE_CHANGED');

    await replan(tx, parentId, (standing) =>
      standing.enrollments.reduce(
        (family, { id, status }) =>
          allows(status, 'cancel') ? cancel(family, id) : withdrawFrom(family, id, cutoffAt(tx)),
        standing,
      ),
    );
    await debitCredit(tx, { parentId, amount: forfeited, cause: `forfeit:${parentId}`, remark: '' });
    await enterWriteOff(tx, parentId, forfeited);

    // However an address came to the account, signing up with it again earns no second scholarship or reward.
    for (const channel of ['email', 'mobile'] as const) {
      const value = parent[channel];
      if (value) await noteAddress(tx, { channel, value });
    }
    await noteRewarded(tx, parent);
    const waiting = await selectEntries(tx.db).where('parents.id', '=', parentId).execute();
    await offerAfterCommit(tx, { teacherIds: waiting.map(({ teacherId }) => teacherId) });
    await eraseFamily(tx, parent);
  });
}
