import { freezeCredit } from '../../modules/credits/ledger.ts';
import { notify } from '../../modules/notices/notify.ts';
import { isReversed, reopenReversals } from '../../modules/recharges/reversals.ts';
import { creditOf } from '../../modules/refunds/quote.ts';
import {
  getRefund,
  isOnline,
  listParts,
  markDecided,
  updatePart,
  type RefundRow,
} from '../../modules/refunds/refunds.ts';
import { lockFamily, replan } from '../../planner/act.ts';
import { resumeSuspendedSince } from '../../planner/changes/start.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { freezeIfReversed } from '../payments/freeze-reversed.ts';
import { startSending } from './pay-refund.ts';

/** Commits only the intent. A timed task calls the provider, and staff pay the parts that were not paid online. */
export function approveRefund(ctx: Context, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const refund = await lockRefund(tx, id);
    if (refund.status === 'APPROVED' || refund.status === 'PAID') return;
    refuseDecided(refund);

    for (const part of await listParts(tx, id)) {
      if (await isReversed(tx, part)) throw new Refusal('REFUND_PURCHASE_REVERSED');
      if (isOnline(tx, part)) await startSending(tx, part);
    }
    await markDecided(tx, id, { status: 'APPROVED' });
  });
}

export function declineRefund(ctx: Context, id: string, declineReason: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const refund = await lockRefund(tx, id);
    if (refund.status === 'DECLINED') return;
    refuseDecided(refund);
    await markDecided(tx, id, { status: 'DECLINED', declineReason });
    const facts = { isThawed: await thaw(tx, refund) };
    await notify(tx, { parentId: refund.parentId, kind: 'REFUND_DECLINED', cause: id, subjectId: id, facts });
  });
}

export function withdrawRefund(ctx: Context, parentId: string, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const refund = await lockRefund(tx, id, parentId);
    if (refund.status === 'WITHDRAWN') return;
    refuseDecided(refund);
    await markDecided(tx, id, { status: 'WITHDRAWN' });
    await thaw(tx, refund);
  });
}

async function lockRefund(ctx: Context, id: string, parentId?: string): Promise<RefundRow> {
  await lockFamily(ctx, (await getRefund(ctx, id, parentId)).parentId);
  return getRefund(ctx, id);
}

function refuseDecided({ status }: RefundRow): void {
  if (status !== 'ASKED') throw new Refusal(status === 'WITHDRAWN' ? 'REFUND_WITHDRAWN' : 'REFUND_DECIDED');
}

/** Unfreezes a refund's credit. Returns false if some of it is frozen again at once. */
async function thaw(ctx: Context, { id, parentId, askedAt }: RefundRow): Promise<boolean> {
  let isAllFree = true;
  for (const part of await listParts(ctx, id)) {
    await updatePart(ctx, part.id, { status: 'RELEASED' });
    await freezeCredit(ctx, parentId, -creditOf([part]));
    // A dispute that arrived while the refund was open found this credit already frozen, so freeze it again.
    if (await isReversed(ctx, part)) {
      isAllFree = false;
      await reopenReversals(ctx, part);
      await freezeIfReversed(ctx, { id: part.rechargeId, parentId });
    }
  }
  await replan(ctx, parentId, (family) => resumeSuspendedSince(family, askedAt));
  return isAllFree;
}
