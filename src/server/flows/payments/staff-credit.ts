import type { Currency, PaymentMethod } from '../../../contract/enums.ts';
import { giveCouponBack } from '../../modules/coupons/coupons.ts';
import { debitCredit, findEntry } from '../../modules/credits/ledger.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { tellOfPayment } from '../../modules/notices/tell-of-payment.ts';
import { findCard } from '../../modules/recharges/cards.ts';
import { claimStatusOf, selectWaitingClaims } from '../../modules/recharges/claims.ts';
import { enterMoney, enterWriteOff } from '../../modules/recharges/money-entries.ts';
import { createRecharge, findRechargeBy, getRecharge, type Sale } from '../../modules/recharges/recharges.ts';
import { removeCredit } from '../../modules/recharges/removed-credit.ts';
import { hasRefund, voidCompleted } from '../../modules/recharges/staff-decisions.ts';
import { carryOut, lockFamily, replan } from '../../planner/act.ts';
import { addCredit, spareCreditOf, takeCredit } from '../../planner/changes/credit.ts';
import { effectOf } from '../../planner/effect.ts';
import type { Family } from '../../planner/family.ts';
import { planIdOf, refuseIfChanged } from '../../planner/plan-id.ts';
import { preview, type Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { completeRecharge } from './complete-recharge.ts';

interface RecordedPayment {
  requestId: string;
  method: PaymentMethod | null;
  currency: Currency;
  paid: number;
  paidCredit: number;
  giftCredit: number;
  reference: string | null;
  cardId?: string;
  remark?: string;
}

interface Adjustment {
  requestId: string;
  /** Negative to take credit away. */
  credit: number;
  reason: string;
}

const FIGURES = ['method', 'currency', 'paid', 'paidCredit', 'giftCredit', 'reference'] as const;

/** Records money that reached the school without a provider. Repeating it adds nothing, even after a void. */
export function recordPayment(
  ctx: Context,
  parentId: string,
  payment: RecordedPayment,
  otherClaimIds: string[] = [],
): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const requestId = keyOf(parentId, payment);
    const earlier = await findRechargeBy(tx, 'requestId', requestId);
    if (earlier && FIGURES.every((figure) => earlier[figure] === payment[figure])) return;
    // A form whose answer was lost may be edited and sent again. "Saved" would hide that the first figures stand.
    if (earlier) throw new Refusal('ALREADY_RECORDED');

    if (payment.paid > 0) await refuseUnseenClaims(tx, parentId, otherClaimIds);
    const cardName = payment.cardId ? (await findCard(tx, payment.cardId))?.name : null;
    if (cardName === undefined) throw notFound();
    // `pending` keeps it out of the way of a checkout that the parent has open.
    const sale: Sale = { ...payment, parentId, requestId, cardName, type: 'STAFF', pending: true };
    const { paid: amount, currency, method } = payment;
    await completeRecharge(tx, await createRecharge(tx, sale), { amount, currency, method, paymentId: null });
  });
}

export function creditChange(parentId: string, credit: number): Change {
  return { parentId, make: (family) => (credit > 0 ? addCredit(family, credit) : takeSpare(family, -credit)) };
}

export function adjustCredit(ctx: Context, parentId: string, adjustment: Adjustment, planId?: string): Promise<void> {
  const { requestId, credit, reason: remark } = adjustment;
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const key = keyOf(parentId, adjustment);
    const earlier = (await findEntry(tx, key))?.amount ?? (await findRechargeBy(tx, 'requestId', key))?.giftCredit;
    if (earlier === credit) return;
    if (earlier !== undefined) throw new Refusal('ALREADY_RECORDED');

    if (credit < 0) {
      await carryOut(tx, creditChange(parentId, credit), planId);
      await debitCredit(tx, { parentId, amount: -credit, cause: key, remark });
      await enterWriteOff(tx, parentId, -credit);
      return;
    }
    // The ledger must have the credit before a lesson can reserve it, so the plan is only checked here, and applied
    // once the credit is in.
    const shown = planId ? await preview(tx, creditChange(parentId, credit)) : undefined;
    if (shown) refuseIfChanged(planId, () => planIdOf(effectOf(shown)));
    const nothingPaid = { method: null, currency: ctx.settings.currency, paid: 0, paidCredit: 0 } as const;
    await recordPayment(tx, parentId, { ...nothingPaid, requestId, giftCredit: credit, remark, reference: null });
  });
}

export function paymentVoiding(parentId: string, id: string): Change {
  return {
    parentId,
    async make(family, ctx) {
      const recharge = await getRecharge(ctx, id, parentId);
      if (recharge.type !== 'STAFF' && claimStatusOf(recharge) !== 'CONFIRMED')
        throw new Refusal('NOT_A_STAFF_RECHARGE');
      if (recharge.status === 'VOIDED') return family;
      if (recharge.removedCredit > 0 || (await hasRefund(ctx, id))) throw new Refusal('RECHARGE_HAS_REFUND');
      return takeSpare(family, recharge.paidCredit + recharge.giftCredit);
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

/** A waiting claim may be this same money, which would then be credited again when it is confirmed. */
async function refuseUnseenClaims(ctx: Context, parentId: string, seenIds: string[]): Promise<void> {
  const unseen = (await selectWaitingClaims(ctx, parentId).execute()).filter(({ id }) => !seenIds.includes(id));
  if (unseen.length > 0)
    throw new Refusal('CLAIM_OFFERED_FIRST', { references: unseen.map(({ reference }) => reference).join(', ') });
}

function takeSpare(family: Family, credit: number): Family {
  const spare = spareCreditOf(family);
  if (spare < credit) throw new Refusal('CREDIT_IN_USE', { most: fromHundredths(spare) });
  return takeCredit(family, credit);
}

function keyOf(parentId: string, { requestId }: { requestId: string }): string {
  return `staff:${parentId}:${requestId}`;
}
