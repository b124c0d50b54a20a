import type { Currency, PaymentMethod } from '../../../contract/enums.ts';
import { findCard } from '../../modules/recharges/cards.ts';
import { selectWaitingClaims } from '../../modules/recharges/claims.ts';
import { createRecharge, findRechargeBy, type Sale } from '../../modules/recharges/recharges.ts';
import { lockFamily } from '../../planner/act.ts';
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
    const requestId = staffRequestKey(parentId, payment);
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

/** A waiting claim may be this same money, which would then be credited again when it is confirmed. */
async function refuseUnseenClaims(ctx: Context, parentId: string, seenIds: string[]): Promise<void> {
  const unseen = (await selectWaitingClaims(ctx, parentId).execute()).filter(({ id }) => !seenIds.includes(id));
  if (unseen.length > 0)
    throw new Refusal('CLAIM_OFFERED_FIRST', { references: unseen.map(({ reference }) => reference).join(', ') });
}

/** The key by which a resent payment or adjustment is recognized. */
export function staffRequestKey(parentId: string, { requestId }: { requestId: string }): string {
  return `staff:${parentId}:${requestId}`;
}
