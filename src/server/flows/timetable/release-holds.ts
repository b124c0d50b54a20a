import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { giveUpSeat } from '../../modules/groups/groups.ts';
import { listWeeklyTimes, releaseWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import { lockFamily } from './lock-family.ts';

/** Lets go of the slots and seats that were held for an enrollment which was not started in time. */
export function releaseLapsedHolds(ctx: Context, parentId: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    for (const { id, enrollmentId, groupId, heldUntil } of await listWeeklyTimes(tx, parentId)) {
      if (!heldUntil || heldUntil > tx.now) continue;
      await (groupId ? giveUpSeat(tx, enrollmentId) : releaseWeeklyTimes(tx, 'id', id));
    }
  });
}
