// Staff's side of a direct payment. Only their confirmation credits it.
import type { DirectMethod } from '../../../contract/direct-payment.ts';
import { MAX_STAFF_LESSONS } from '../../../contract/field-rules.ts';
import { toHundredths } from '../../modules/credits/prices.ts';
import { tellOfPayment } from '../../modules/notices/tell-of-payment.ts';
import { worthOf, type Worth } from '../../modules/recharges/claim-worth.ts';
import {
  claimStatusOf,
  getDirectRecharge,
  listCreditedSince,
  markDeclined,
  recordArrival,
  refuseUnlessWaiting,
} from '../../modules/recharges/claims.ts';
import type { RechargeRow } from '../../modules/recharges/recharges.ts';
import { lockFamily } from '../../planner/act.ts';
import { effectOf, type Effect } from '../../planner/effect.ts';
import { digest, planIdOf, refuseIfChanged } from '../../planner/plan-id.ts';
import { preview } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { creditChange } from './adjust-credit.ts';
import { completeRecharge } from './complete-recharge.ts';

interface Arrival {
  rechargeId: string;
  cents: number;
  /** Credit the lessons that were ordered, whatever amount arrived. */
  asOrdered: boolean;
  method?: DirectMethod;
}

interface Confirmation extends Worth {
  effect: Effect;
  creditedSince: RechargeRow[];
  planId: string;
}

/**
 * What confirming a claim would do. The preview's id also covers the credit, and the payments that may be the same
 * money.
 */
export async function previewClaim(ctx: Context, parentId: string, arrival: Arrival): Promise<Confirmation> {
  const recharge = await getDirectRecharge(ctx, arrival.rechargeId, parentId);
  refuseUnlessWaiting(recharge);
  const worth = await worthOf(ctx, recharge, arrival.cents);
  const { paidCredit, giftCredit } = arrival.asOrdered ? recharge : worth;
  if (paidCredit === 0 || paidCredit > toHundredths(MAX_STAFF_LESSONS))
    throw new Refusal('CLAIM_AMOUNT_UNFIT', { max: MAX_STAFF_LESSONS });

  const effect = effectOf(await preview(ctx, creditChange(parentId, paidCredit + giftCredit)));
  const creditedSince = await listCreditedSince(ctx, recharge);
  const planId = digest([
    [`${planIdOf(effect)} ${paidCredit} ${giftCredit} ${worth.due}`],
    creditedSince.map(({ id }) => id),
  ]);
  return { ...worth, paidCredit, giftCredit, effect, creditedSince, planId };
}

/** The first decision stands. A second is refused, unless it only repeats the first. */
export function confirmClaim(ctx: Context, parentId: string, arrival: Arrival, shownId?: string): Promise<void> {
  const { rechargeId, cents, asOrdered } = arrival;
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const recharge = await getDirectRecharge(tx, rechargeId, parentId);
    if (recharge.status === 'COMPLETED' && recharge.paid === cents && recharge.asOrdered === asOrdered) return;
    const { paidCredit, giftCredit, isCouponLost, planId } = await previewClaim(tx, parentId, arrival);
    refuseIfChanged(shownId, () => planId);

    await recordArrival(tx, recharge, { paid: cents, paidCredit, giftCredit, asOrdered }, { isCouponLost });
    const method = arrival.method ?? recharge.method ?? 'OTHERS';
    await completeRecharge(tx, recharge, { amount: cents, currency: recharge.currency, method, paymentId: null });
  });
}

/** Declining gives the coupon back to the family. */
export function declineClaim(ctx: Context, parentId: string, id: string, reason: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const recharge = await getDirectRecharge(tx, id, parentId);
    if (claimStatusOf(recharge) === 'DECLINED' && recharge.remark === reason) return;
    refuseUnlessWaiting(recharge);
    await markDeclined(tx, id, reason);
    await tellOfPayment(tx, recharge, { kind: 'PAYMENT_VOIDED', event: 'CLAIM_DECLINED', remark: reason });
  });
}
