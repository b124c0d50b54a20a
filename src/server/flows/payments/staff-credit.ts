import type { Currency, PaymentMethod } from '../../../contract/enums.ts';
import { makeRoom } from '../../modules/arrangements/make-room.ts';
import { debitCredit, findEntry } from '../../modules/credits/ledger.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { findCard } from '../../modules/recharges/cards.ts';
import { createRecharge, findRechargeBy, getRecharge, type Sale } from '../../modules/recharges/recharges.ts';
import { removeCredit } from '../../modules/recharges/removed-credit.ts';
import { hasRefund, voidCompleted } from '../../modules/recharges/staff-decisions.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { lockFamily } from '../timetable/lock-family.ts';
import { planArrangements } from '../timetable/plan-arrangements.ts';
import { completeRecharge } from './complete-recharge.ts';

interface DirectPayment {
  requestId: string;
  method: PaymentMethod | null;
  currency: Currency;
  paid: number;
  paidCredit: number;
  giftCredit: number;
  cardId?: string;
  remark?: string;
}

interface Adjustment {
  requestId: string;
  /** Negative to take credit away. */
  credit: number;
  reason: string;
}

const FIGURES = ['method', 'currency', 'paid', 'paidCredit', 'giftCredit'] as const;

/** Money that reached the school without the provider. A resend adds nothing, even after a void. */
export function recordPayment(ctx: Context, parentId: string, payment: DirectPayment): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const requestId = keyOf(parentId, payment);
    const earlier = await findRechargeBy(tx, 'requestId', requestId);
    if (earlier && FIGURES.every((figure) => earlier[figure] === payment[figure])) return;
    // A form whose answer was lost may be edited and sent again. "Saved" would hide that the first figures stand.
    if (earlier) throw new Refusal('ALREADY_RECORDED');

    const cardName = payment.cardId ? (await findCard(tx, payment.cardId))?.name : null;
    if (cardName === undefined) throw notFound();
    // `pending` keeps it out of the way of a checkout that the parent has open.
    const sale: Sale = { ...payment, parentId, requestId, cardName, type: 'STAFF', pending: true };
    const { paid: amount, currency, method } = payment;
    await completeRecharge(tx, await createRecharge(tx, sale), { amount, currency, method, paymentId: null });
  });
}

export function adjustCredit(ctx: Context, parentId: string, adjustment: Adjustment): Promise<void> {
  const { requestId, credit, reason: remark } = adjustment;
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const key = keyOf(parentId, adjustment);
    const earlier = (await findEntry(tx, key))?.amount ?? (await findRechargeBy(tx, 'requestId', key))?.giftCredit;
    if (earlier === credit) return;
    if (earlier !== undefined) throw new Refusal('ALREADY_RECORDED');

    if (credit > 0) {
      const nothingPaid = { method: null, currency: 'USD', paid: 0, paidCredit: 0 } as const;
      return recordPayment(tx, parentId, { ...nothingPaid, requestId, giftCredit: credit, remark });
    }
    await freeUp(tx, parentId, -credit);
    await debitCredit(tx, { parentId, amount: -credit, cause: key, remark });
    await planArrangements(tx, parentId);
  });
}

/** For a mistyped entry. It moves no money. */
export function voidPayment(ctx: Context, parentId: string, id: string, reason: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const recharge = await getRecharge(tx, id, parentId);
    if (recharge.type !== 'STAFF') throw new Refusal('NOT_A_STAFF_RECHARGE');
    if (recharge.status === 'VOIDED') return;
    if (recharge.removedCredit > 0 || (await hasRefund(tx, id))) throw new Refusal('RECHARGE_HAS_REFUND');

    const credit = recharge.paidCredit + recharge.giftCredit;
    await freeUp(tx, parentId, credit);
    await removeCredit(tx, recharge, credit, `void:${id}`, reason);
    await voidCompleted(tx, id);
    await planArrangements(tx, parentId);
  });
}

async function freeUp(ctx: Context, parentId: string, credit: number): Promise<void> {
  const free = await makeRoom(ctx, parentId, credit);
  if (free < credit) throw new Refusal('CREDIT_IN_USE', { most: fromHundredths(free) });
}

function keyOf(parentId: string, { requestId }: { requestId: string }): string {
  return `staff:${parentId}:${requestId}`;
}
