import { randomUUID } from 'node:crypto';
import { CURRENCIES, type RechargeFlag } from '../../../contract/enums.ts';
import { freezeCredit } from '../../modules/credits/ledger.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { tellOfPayment } from '../../modules/notices/tell-of-payment.ts';
import { markVoided } from '../../modules/recharges/checkouts.ts';
import { getRecharge, type RechargeRow } from '../../modules/recharges/recharges.ts';
import { removeCredit } from '../../modules/recharges/removed-credit.ts';
import { reversedSince } from '../../modules/recharges/reversals.ts';
import { clearFlag, reprice, settleReversals } from '../../modules/recharges/staff-decisions.ts';
import { lockFamily, replan } from '../../planner/act.ts';
import { resumeSuspendedSince } from '../../planner/changes/start.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { completeRecharge } from './complete-recharge.ts';
import { freezeIfReversed } from './freeze-reversed.ts';

interface Flagged {
  id: string;
  parentId: string;
}

export function acknowledgeFlag(ctx: Context, flagged: Flagged): Promise<void> {
  const flags: RechargeFlag[] = ['PAID_AFTER_VOID', 'UNKNOWN_TO_PROVIDER', 'REFUND_FAILED', 'INQUIRY', 'DISPUTE_WON'];
  return settle(ctx, flagged, flags, async (tx, recharge) => {
    await settleReversals(tx, recharge, { onlyFailed: true });
  });
}

/**
 * Credits a payment of the wrong amount. The books show what arrived, unless that is in a currency they do not keep.
 */
export function creditWrongAmount(ctx: Context, flagged: Flagged): Promise<void> {
  return settle(ctx, flagged, ['WRONG_AMOUNT'], async (tx, recharge) => {
    const kept = CURRENCIES.find((currency) => currency === recharge.receivedCurrency);
    const { paid, currency } = kept && recharge.received ? { paid: recharge.received, currency: kept } : recharge;
    await reprice(tx, recharge, { paid, currency });
    await completeRecharge(tx, recharge, { ...recharge, amount: paid, currency });
    await clearFlag(tx, recharge.id);
    await freezeIfReversed(tx, recharge);
  });
}

export function voidWrongAmount(ctx: Context, flagged: Flagged): Promise<void> {
  return settle(ctx, flagged, ['WRONG_AMOUNT'], async (tx, recharge) => {
    await markVoided(tx, recharge.id);
    await tellOfPayment(tx, recharge, { kind: 'PAYMENT_VOIDED', event: 'WRONG_AMOUNT' });
  });
}

/** Of the credit that a refund or a dispute froze, `removed` leaves the balance and the rest thaws. */
export function settleReversal(ctx: Context, flagged: Flagged, removed: number): Promise<void> {
  return settle(ctx, flagged, ['REFUNDED', 'DISPUTED'], async (tx, recharge) => {
    const { parentId, frozenCredit } = recharge;
    if (removed > frozenCredit) throw new Refusal('MORE_THAN_FROZEN', { most: fromHundredths(frozenCredit) });
    await settleReversals(tx, recharge);
    await freezeCredit(tx, parentId, -frozenCredit);
    // A recharge may be settled many times. Clearing the flag is what makes each settlement count once, so the ledger's
    // `cause` can be random.
    const occasion = randomUUID();
    await removeCredit(tx, recharge, removed, `reversal:${occasion}`);
    if (frozenCredit > 0) {
      const changes = { credit: -removed, frozen: removed - frozenCredit };
      await tellOfPayment(tx, recharge, { kind: 'REVERSAL_ENDED', occasion, event: 'SETTLED', ...changes });
    }
    const since = await reversedSince(tx, recharge);
    await replan(tx, parentId, (family) => (removed < frozenCredit ? resumeSuspendedSince(family, since) : family));
  });
}

/** The first decision stands. A second is refused, so that its author does not believe it was carried out. */
function settle(
  ctx: Context,
  { id, parentId }: Flagged,
  flags: RechargeFlag[],
  decide: (ctx: Context, recharge: RechargeRow) => Promise<void>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const recharge = await getRecharge(tx, id, parentId);
    if (!flags.some((flag) => flag === recharge.flag)) throw new Refusal('FLAG_CHANGED');
    await clearFlag(tx, id);
    await decide(tx, recharge);
  });
}
