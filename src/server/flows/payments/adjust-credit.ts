import { debitCredit, findEntry } from '../../modules/credits/ledger.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { enterWriteOff } from '../../modules/recharges/money-entries.ts';
import { findRechargeBy } from '../../modules/recharges/recharges.ts';
import { carryOut, lockFamily } from '../../planner/act.ts';
import { addCredit, spareCreditOf, takeCredit } from '../../planner/changes/credit.ts';
import { effectOf } from '../../planner/effect.ts';
import type { Family } from '../../planner/family.ts';
import { planIdOf, refuseIfChanged } from '../../planner/plan-id.ts';
import { preview, type Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { recordPayment, staffRequestKey } from './record-payment.ts';

interface Adjustment {
  requestId: string;
  /** Negative to take credit away. */
  credit: number;
  reason: string;
}

export function creditChange(parentId: string, credit: number): Change {
  return { parentId, make: (family) => (credit > 0 ? addCredit(family, credit) : takeSpareCredit(family, -credit)) };
}

export function adjustCredit(ctx: Context, parentId: string, adjustment: Adjustment, planId?: string): Promise<void> {
  const { requestId, credit, reason: remark } = adjustment;
  return transact(ctx, async (tx) => {
    await lockFamily(tx, parentId);
    const key = staffRequestKey(parentId, adjustment);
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

/** Refuses to take credit that lessons inside the cutoff have reserved. */
export function takeSpareCredit(family: Family, credit: number): Family {
  const spare = spareCreditOf(family);
  if (spare < credit) throw new Refusal('CREDIT_IN_USE', { most: fromHundredths(spare) });
  return takeCredit(family, credit);
}
