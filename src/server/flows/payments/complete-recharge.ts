import { getParent, lockParents } from '../../modules/accounts/parents.ts';
import { useCoupon } from '../../modules/coupons/coupons.ts';
import { grantReferralReward } from '../../modules/coupons/rewards.ts';
import { addCredit } from '../../modules/credits/ledger.ts';
import { notify } from '../../modules/notices/notify.ts';
import { enterMoney } from '../../modules/recharges/money-entries.ts';
import { flagWrongAmount, getRecharge, markCompleted, type Payment } from '../../modules/recharges/recharges.ts';
import { findWaitingInviter, recordFirstPayment } from '../../modules/referrals/recommendations.ts';
import { replan } from '../../planner/act.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';

/** Safe to repeat: the webhook, Refresh, the timer and a new checkout may all report one payment. */
export function completeRecharge(
  ctx: Context,
  { id, parentId }: { id: string; parentId: string },
  payment: Payment,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const inviterId = await findWaitingInviter(tx, parentId);
    await lockParents(tx, inviterId ? [parentId, inviterId] : [parentId]);
    const recharge = await getRecharge(tx, id);
    if (recharge.status === 'COMPLETED') return;
    if (payment.amount !== recharge.paid || payment.currency !== recharge.currency)
      return flagWrongAmount(tx, id, payment);

    await markCompleted(tx, recharge, payment);
    await addCredit(tx, recharge);
    await enterMoney(tx, [id]);
    await useCoupon(tx, recharge);
    if (inviterId && recharge.paid > 0) {
      await recordFirstPayment(tx, parentId);
      await grantReferralReward(tx, inviterId, await getParent(tx, parentId));
    }
    // The account's own address is left out of the notice, so that the receipt follows a change of address.
    const isOwn = recharge.email === (await getParent(tx, parentId)).email;
    await notify(tx, { parentId, kind: 'RECEIPT', cause: id, subjectId: id, address: isOwn ? null : recharge.email });
    await replan(tx, parentId);
  });
}
