// The owner's entries for teacher pay. Repeating one changes nothing.
import type { Parsed } from '../../../contract/api.ts';
import { decimalsOf, type PayCurrency } from '../../../contract/pay.ts';
import { toHundredths } from '../../modules/credits/prices.ts';
import { getAdjustment, insertAdjustment, markAdjustmentRemoved } from '../../modules/pay/adjustments.ts';
import { getPayMonth, lockPay } from '../../modules/pay/months.ts';
import { getRate, markRateRemoved, putRate, type Rate } from '../../modules/pay/rates.ts';
import { getTeacher } from '../../modules/teachers/teachers.ts';
import type { Context } from '../../platform/context.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { previewRate, previewRateRemoval } from './preview-rate.ts';

export function setPayRate(ctx: Context, entered: Parsed<'POST /console/teacher/payRate'>): Promise<string> {
  return changePay(ctx, (tx) =>
    createOnce(tx, 'payRates', entered.requestId, async (id) => {
      await getTeacher(tx, entered.teacherId);
      const rate = rateFrom(entered);
      await refuseIfPayChanged(entered.planId, () => previewRate(tx, rate));
      await putRate(tx, { ...rate, id });
    }),
  );
}

export function removePayRate(ctx: Context, id: string, planId?: string): Promise<void> {
  return changePay(ctx, async (tx) => {
    if ((await getRate(tx, id)).removed) return;
    await refuseIfPayChanged(planId, () => previewRateRemoval(tx, id));
    await markRateRemoved(tx, id);
  });
}

export function rateFrom(entered: Parsed<'POST /console/teacher/payRate/preview'>): Rate {
  const { teacherId, firstDate, currency } = entered;
  return {
    ...{ teacherId, firstDate, currency },
    oneToOne: hundredthsOf(entered.oneToOne, currency),
    group: hundredthsOf(entered.group, currency),
    trial: hundredthsOf(entered.trial, currency),
  };
}

export async function refuseIfPayChanged(
  shownId: string | undefined,
  look: () => Promise<{ planId: string }>,
): Promise<void> {
  if (shownId && shownId !== (await look()).planId) throw new Refusal('PAY_CHANGED');
}

export function addPayAdjustment(
  ctx: Context,
  { type, amount, requestId, ...entered }: Parsed<'POST /console/pay/adjustment'>,
): Promise<string> {
  return changePay(ctx, (tx) =>
    createOnce(tx, 'payAdjustments', requestId, async (id) => {
      await getTeacher(tx, entered.teacherId);
      await refuseClosed(tx, entered.month);
      const size = hundredthsOf(amount, entered.currency);
      await insertAdjustment(tx, { ...entered, id, amount: type === 'BONUS' ? size : -size });
    }),
  );
}

export function removePayAdjustment(ctx: Context, id: string): Promise<void> {
  return changePay(ctx, async (tx) => {
    const { month, removed } = await getAdjustment(tx, id);
    if (removed) return;
    await refuseClosed(tx, month);
    await markAdjustmentRemoved(tx, id);
  });
}

function changePay<Result>(ctx: Context, change: (ctx: Context) => Promise<Result>): Promise<Result> {
  return transact(ctx, async (tx) => {
    await lockPay(tx);
    return change(tx);
  });
}

async function refuseClosed(ctx: Context, month: string): Promise<void> {
  if ((await getPayMonth(ctx, month)).closedAt) throw new Refusal('PAY_MONTH_CLOSED');
}

function hundredthsOf(amount: number, currency: PayCurrency): number {
  if (decimalsOf(currency) === 0 && !Number.isInteger(amount))
    throw new Refusal('PAY_HAS_NO_CENTS', { code: currency });
  return toHundredths(amount);
}
