import { updateParent } from '../../modules/accounts/parents.ts';
import { endSessions } from '../../modules/accounts/sessions.ts';
import { listEnrollments } from '../../modules/enrollments/enrollments.ts';
import { lockFamily } from '../../planner/act.ts';
import { offerAfterCommit } from '../../planner/waitlists.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { changeEnrollment } from '../timetable/change-enrollment.ts';

export function lockAccount(ctx: Context, parentId: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    await updateParent(tx, parentId, { locked: true });
    await endSessions(tx, parentId);
    await offerAfterCommit(tx, { parentIds: [parentId] });
    for (const { id, status } of await listEnrollments(tx, parentId)) {
      if (status === 'STARTED') await changeEnrollment(tx, parentId, id, 'suspend');
    }
  });
}
