import { giveCouponBack } from '../../modules/coupons/coupons.ts';
import { tellOfPayment } from '../../modules/notices/tell-of-payment.ts';
import { claimStatusOf } from '../../modules/recharges/claims.ts';
import { enterMoney } from '../../modules/recharges/money-entries.ts';
import { getRecharge } from '../../modules/recharges/recharges.ts';
import { removeCredit } from '../../modules/recharges/removed-credit.ts';
import { hasRefund, voidCompleted } from '../../modules/recharges/staff-decisions.ts';
import { carryOut, replan } from '../../planner/act.ts';
import type { Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { takeSpareCredit } from './adjust-credit.ts';

export function paymentVoiding(parentId: string, id: string): Change {
  return {
    parentId,
    async make(family, ctx) {
      const recharge = await getRecharge(ctx, id, parentId);
      if (recharge.type !== 'STAFF' && claimStatusOf(recharge) !== 'CONFIRMED')
        throw new Refusal('NOT_A_STAFF_RECHARGE');
      if (recharge.status === 'VOIDED') return family;
      if (recharge.removedCredit > 0 || (await hasRefund(ctx, id))) throw new Refusal('RECHARGE_HAS_REFUND');
      return takeSpareCredit(family, recharge.paidCredit + recharge.giftCredit);
    },
  };
}

/** Voids a mistyped entry, or a claim that was confirmed by mistake. It moves no money. */
export function voidPayment(
  ctx: Context,
  parentId: string,
  id: string,
  reason: string,
  planId?: string,
): Promise<void> {
  return transact(ctx, async (tx) => {
    await carryOut(tx, paymentVoiding(parentId, id), planId);
    const recharge = await getRecharge(tx, id, parentId);
    if (recharge.status === 'VOIDED') return;
    const credit = recharge.paidCredit + recharge.giftCredit;
    await removeCredit(tx, recharge, credit, `void:${id}`, reason);
    await voidCompleted(tx, id);
    // The plan above was made while the payment still counted as a purchase.
    await replan(tx, parentId);
    await enterMoney(tx, [id]);
    if (recharge.couponId) await giveCouponBack(tx, recharge.couponId);
    const event = recharge.paid > 0 ? 'PAYMENT_VOIDED' : 'GIFT_VOIDED';
    await tellOfPayment(tx, recharge, { kind: 'PAYMENT_VOIDED', event, credit: -credit, remark: reason });
  });
}
