import type { CreditStop } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { getAccount } from '../../modules/credits/ledger.ts';
import { listEnrollments } from '../../modules/enrollments/enrollments.ts';
import { hasOpenRefund } from '../../modules/refunds/refunds.ts';
import { addCredit } from '../../planner/changes/credit.ts';
import { start, whyNotStarted } from '../../planner/changes/start.ts';
import { freeCreditOf, timesOf, type Enrollment, type Family } from '../../planner/family.ts';
import { plan } from '../../planner/plan.ts';
import { readPlanned } from '../../planner/preview.ts';

const hasRunOut = ({ suspendReason }: Pick<Enrollment, 'suspendReason'>): boolean => suspendReason === 'INSUFFICIENT';

export async function viewCreditStop(ctx: ParentContext): Promise<CreditStop> {
  const parentId = ctx.viewer.id;
  // A quick check first: every schedule asks this, and few families have a course that ran out of credit.
  if (!(await listEnrollments(ctx, parentId)).some(hasRunOut)) return { waitsFor: null };

  const family = await readPlanned(ctx, parentId);
  if (canRestart(family)) return { waitsFor: 'RESTART' };
  const { frozen } = await getAccount(ctx, parentId);
  if (frozen === 0 || !canRestart(addCredit(family, frozen))) return { waitsFor: 'RECHARGE' };
  return { waitsFor: (await hasOpenRefund(ctx, parentId)) ? 'REFUND' : 'FROZEN' };
}

/** Whether the credit pays for the next lesson of a course that ran out, without another child losing one. */
function canRestart(family: Family): boolean {
  return family.enrollments.filter(hasRunOut).some(({ id, credits }) => {
    // A course whose times are released has no teacher, and so no price factor.
    if (timesOf(family, id).length === 0) return freeCreditOf(family) >= credits;
    const restarted = plan(family, start(family, id));
    return whyNotStarted(restarted, id)?.code !== 'INSUFFICIENT_BALANCE' && restarted.after.withdrawals.length === 0;
  });
}
