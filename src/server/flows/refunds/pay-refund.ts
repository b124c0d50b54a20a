import type { PaymentMethod } from '../../../contract/enums.ts';
import { lockParent } from '../../modules/accounts/parents.ts';
import { freezeCredit } from '../../modules/credits/ledger.ts';
import { notify } from '../../modules/notices/notify.ts';
import { enterMoney } from '../../modules/recharges/money-entries.ts';
import { removeCredit } from '../../modules/recharges/removed-credit.ts';
import { isReversed } from '../../modules/recharges/reversals.ts';
import { creditOf, totalsOf } from '../../modules/refunds/quote.ts';
import {
  findPart,
  getRefund,
  isOnline,
  listParts,
  syncRefundStatus,
  updatePart,
  type PartRow,
} from '../../modules/refunds/refunds.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import type { RefundAttempt, RefundReport } from '../../platform/payments/payments.ts';
import { providerOf } from '../../platform/payments/providers.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';

// A part's credit is frozen until its money has gone back, and only then leaves the ledger.

/** Begins a new attempt, which a timed task carries out within seconds of this transaction's commit. */
export async function startSending(ctx: Context, { id, attempt }: PartRow): Promise<void> {
  await updatePart(ctx, id, { status: 'SENDING', attempt: attempt + 1, providerId: null, failure: null });
}

/** With no answer from the provider the part stays SENDING, and the next run asks about the same attempt. */
export async function sendPart(ctx: Context, part: PartRow): Promise<void> {
  const { id: partId, attempt, paymentId, cents: amount, currency, boughtFor: paid, providerId: refundId } = part;
  const refund = providerOf(ctx, part)?.refund;
  if (!refund || !paymentId) return;
  const order = { partId, attempt, paymentId, amount, paid, currency, refundId };
  const report = await refund(ctx, { ...order, isReversed: await isReversed(ctx, part) });
  await applyRefundReport(ctx, { partId, attempt }, report);
}

/**
 * Applies a report from the call's answer or a webhook, in any order and any number of times. Returns false if the
 * school made no such attempt.
 */
export function applyRefundReport(
  ctx: Context,
  { partId, attempt }: RefundAttempt,
  report: RefundReport,
): Promise<boolean> {
  return transact(ctx, async (tx) => {
    const part = await lockPart(tx, partId);
    if (!part || attempt > part.attempt) return false;
    // At the provider, a refund that has failed stays failed.
    const isOver = attempt < part.attempt || (part.status === 'FAILED' && part.providerId !== null);
    if (isOver) return true;

    const providerId = report.id;
    if (report.state === 'failed') {
      // If the provider refuses to make a refund, one that it has already paid stays paid.
      if (providerId ?? part.status === 'SENDING') await markFailed(tx, part, providerId, report.reason);
    } else if (part.status !== 'PAID') {
      await updatePart(tx, part.id, { status: 'SENDING', providerId, failure: null });
      if (report.state === 'succeeded') await markPaid(tx, part);
    }
    return true;
  });
}

export function retryPart(ctx: Context, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const part = await lockApprovedPart(tx, id);
    if (part.status === 'SENDING' || part.status === 'PAID') return;
    if (!isOnline(tx, part)) throw new Refusal('REFUND_NOT_ONLINE');
    await startSending(tx, part);
  });
}

export function recordPartPaid(
  ctx: Context,
  id: string,
  paid: { note: string; method?: PaymentMethod; reference: string | null },
): Promise<void> {
  return transact(ctx, async (tx) => {
    const part = await lockApprovedPart(tx, id);
    if (part.status === 'PAID' && part.byHand) return;
    // Staff may finish a part that is being sent only if its provider is no longer configured.
    if (part.status === 'PAID' || (part.status === 'SENDING' && isOnline(tx, part)))
      throw new Refusal('REFUND_SENT_ONLINE');
    const attempt = part.attempt + 1;
    await updatePart(tx, id, { ...paid, attempt, byHand: true, providerId: null, failure: null });
    await markPaid(tx, { ...part, attempt });
  });
}

async function markPaid(ctx: Context, part: PartRow): Promise<void> {
  const amount = creditOf([part]);
  await freezeCredit(ctx, part.parentId, -amount);
  await removeCredit(
    ctx,
    { id: part.rechargeId, parentId: part.parentId },
    amount,
    `refund:${part.id}:${part.attempt}`,
  );
  await updatePart(ctx, part.id, { status: 'PAID', paidAt: ctx.now });
  await enterMoney(ctx, [part.rechargeId]);
  if (!(await syncRefundStatus(ctx, part.refundId))) return tellOfPart(ctx, part, 'REFUND_PART_PAID', -amount);

  const parts = await listParts(ctx, part.refundId);
  await notify(ctx, {
    parentId: part.parentId,
    kind: 'REFUND_PAID',
    cause: `${part.id}:${part.attempt}`,
    subjectId: part.refundId,
    facts: { amounts: totalsOf(parts) },
  });
}

/** A bank can send the money back weeks after a success. The credit then returns too, frozen. */
async function markFailed(ctx: Context, part: PartRow, providerId: string | null, failure: string): Promise<void> {
  if (part.status === 'PAID') {
    const amount = creditOf([part]);
    await removeCredit(
      ctx,
      { id: part.rechargeId, parentId: part.parentId },
      -amount,
      `refund-failed:${part.id}:${part.attempt}`,
    );
    await freezeCredit(ctx, part.parentId, amount);
    await tellOfPart(ctx, part, 'REFUND_FAILED', amount);
  }
  await updatePart(ctx, part.id, { status: 'FAILED', providerId, failure, paidAt: null });
  await enterMoney(ctx, [part.rechargeId]);
  await syncRefundStatus(ctx, part.refundId);
}

function tellOfPart(
  ctx: Context,
  part: PartRow,
  kind: 'REFUND_PART_PAID' | 'REFUND_FAILED',
  credit: number,
): Promise<void> {
  const { id, parentId, attempt } = part;
  return notify(ctx, {
    parentId,
    kind,
    cause: `${id}:${attempt}`,
    subjectId: id,
    facts: { amounts: totalsOf([part]), credit },
  });
}

async function lockPart(ctx: Context, id: string): Promise<PartRow | undefined> {
  const part = await findPart(ctx, id);
  if (!part) return undefined;
  await lockParent(ctx, part.parentId);
  return findPart(ctx, id);
}

async function lockApprovedPart(ctx: Context, id: string): Promise<PartRow> {
  const part = await lockPart(ctx, id);
  if (!part) throw notFound();
  const { status } = await getRefund(ctx, part.refundId);
  if (status !== 'APPROVED' && status !== 'PAID') throw new Refusal('REFUND_NOT_APPROVED');
  return part;
}
