import { randomUUID } from 'node:crypto';
import type { RechargeFlag } from '../../../contract/enums.ts';
import { getParent } from '../../modules/accounts/parents.ts';
import { freezeCredit } from '../../modules/credits/ledger.ts';
import { tellOfPayment } from '../../modules/notices/tell-of-payment.ts';
import { enterMoney } from '../../modules/recharges/money-entries.ts';
import { getRecharge, type RechargeRow } from '../../modules/recharges/recharges.ts';
import { removeCredit } from '../../modules/recharges/removed-credit.ts';
import {
  creditRemovedForWonDisputes,
  listReversals,
  markReversed,
  reversedSince,
} from '../../modules/recharges/reversals.ts';
import { settleReversals } from '../../modules/recharges/staff-decisions.ts';
import { listPurchases } from '../../modules/recharges/unused-credit.ts';
import { lockFamily, replan } from '../../planner/act.ts';
import { spareCreditOf, takeCredit } from '../../planner/changes/credit.ts';
import { resumeSuspendedSince } from '../../planner/changes/start.ts';
import type { Family } from '../../planner/family.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import type { Reversal } from '../../platform/payments/payments.ts';

/**
 * While a refund or a dispute begun at the provider stands, the purchase's unused credit cannot be spent, and staff
 * decide the rest. It looks only at the present state, so it is safe to repeat.
 */
export function freezeIfReversed(ctx: Context, { id, parentId }: { id: string; parentId: string }): Promise<void> {
  return transact(ctx, async (tx) => {
    const family = await lockFamily(tx, parentId);
    const recharge = await getRecharge(tx, id);
    const reversals = recharge.paymentId ? await listReversals(tx, recharge.paymentId) : [];
    if (reversals.length === 0 || recharge.status !== 'COMPLETED') return;
    await enterMoney(tx, [id]);

    const standing = reversals.filter(({ failed }) => !failed);
    await (standing.length > 0 ? freeze(tx, family, recharge, standing) : thaw(tx, recharge, reversals));
  });
}

/** Withdraws the latest lessons until the unused credit is free. Lessons inside the cutoff keep their credit. */
async function freeze(ctx: Context, family: Family, recharge: RechargeRow, standing: Reversal[]): Promise<void> {
  const { id, parentId } = recharge;
  const purchase = (await listPurchases(ctx, parentId)).find((each) => each.id === id);
  const amount = Math.min(spareCreditOf(family), purchase ? purchase.unusedPaid + purchase.unusedGift : 0);
  await replan(ctx, parentId, (present) => takeCredit(present, amount));
  await freezeCredit(ctx, parentId, amount);

  const frozen = recharge.frozenCredit + amount;
  const event = standing.some(({ kind }) => kind === 'DISPUTE') ? 'DISPUTED' : 'REFUNDED';
  await markReversed(ctx, id, event, frozen);
  await tellOfPayment(ctx, recharge, {
    ...{ kind: 'PAYMENT_REVERSED', event, frozen },
    occasion: [...standing.map((reversal) => reversal.id), frozen].join(':'),
    cents: standing.reduce((sum, reversal) => sum + reversal.amount, 0),
  });
}

/**
 * Unfreezes the credit, since none of these `reversals` takes any money. The recharge stays flagged for staff only
 * after an open inquiry, a failed refund, or a win that restores credit which staff removed.
 */
async function thaw(ctx: Context, recharge: RechargeRow, reversals: Reversal[]): Promise<void> {
  const { id, parentId, frozenCredit } = recharge;
  const hasFailedRefund = reversals.some(({ kind }) => kind === 'REFUND');
  const restored = await creditToRestore(ctx, recharge);
  const occasion = randomUUID();
  await freezeCredit(ctx, parentId, -frozenCredit);
  await removeCredit(ctx, recharge, -restored, `reversal:${occasion}`);

  const flag = flagAfterThaw(recharge, reversals, restored);
  await markReversed(ctx, id, flag, 0);
  if (!flag) await settleReversals(ctx, recharge, { onlyFailed: true });

  const isFreed = frozenCredit + restored > 0;
  if (isFreed || recharge.flag === 'REFUNDED' || recharge.flag === 'DISPUTED') {
    const event = hasFailedRefund && recharge.flag !== 'DISPUTED' ? 'REFUND_FAILED' : 'DISPUTE_ENDED';
    await tellOfPayment(ctx, recharge, {
      kind: 'REVERSAL_ENDED',
      occasion,
      event,
      credit: restored,
      frozen: -frozenCredit,
    });
  }
  const since = await reversedSince(ctx, recharge);
  if (isFreed) await replan(ctx, parentId, (family) => resumeSuspendedSince(family, since));
}

/**
 * Credit that staff removed comes back after a dispute is won. It does not after a failed refund, since staff may have
 * paid that another way.
 */
async function creditToRestore(ctx: Context, recharge: RechargeRow): Promise<number> {
  return (await getParent(ctx, recharge.parentId)).deletedAt ? 0 : creditRemovedForWonDisputes(ctx, recharge);
}

function flagAfterThaw({ flag }: RechargeRow, reversals: Reversal[], restored: number): RechargeFlag | null {
  if (reversals.some(({ stage }) => stage === 'INQUIRY')) return 'INQUIRY';
  if (reversals.some(({ kind }) => kind === 'REFUND')) return 'REFUND_FAILED';
  if (restored > 0) return 'DISPUTE_WON';
  return flag === 'DISPUTED' || flag === 'INQUIRY' ? null : flag;
}
