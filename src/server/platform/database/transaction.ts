import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { ErrorCode } from '../../../contract/error-codes.ts';
import { openContext, type Context } from '../context.ts';
import { Refusal } from '../refusal.ts';
import { inTurn, RowLocked } from './lock-queue.ts';

const MAX_ATTEMPTS = 5;
const DEADLOCK = '40P01';

/** Constraints decide races. This maps each constraint's name to the refusal that the loser gets. */
const REFUSALS: Partial<Record<string, ErrorCode>> = {
  slot_holds_one_holder: 'SLOT_TAKEN',
  meetings_teacher_in_one_place: 'TEACHER_BUSY',
  arrangements_child_in_one_place: 'CHILD_BUSY',
  group_seats_one_holder: 'GROUP_FULL',
  group_seats_within_group: 'GROUP_FULL',
  credit_held_within_balance: 'INSUFFICIENT_BALANCE',
  parents_email_unique: 'ADDRESS_IN_USE',
  parents_mobile_unique: 'ADDRESS_IN_USE',
  staff_email_unique: 'ADDRESS_IN_USE',
  recharges_one_open_checkout: 'CHECKOUT_REPLACED',
  recharges_one_coupon_holder: 'COUPON_UNUSABLE',
};

/**
 * Runs `work` in a transaction, or in the caller's if there is one. It may run again, after a deadlock or when a family
 * is locked, so it must not call the network.
 */
export async function transact<C extends Context, Result>(ctx: C, work: (ctx: C) => Promise<Result>): Promise<Result> {
  if (ctx.db.isTransaction) return work(ctx);
  const { result, followUps } = await attempt(ctx, work, false).catch((error: unknown) => {
    if (error instanceof RowLocked) return inTurn(error.key, () => attempt(ctx, work, true));
    throw error;
  });
  // The commit stands even if a follow-up fails. What one leaves undone is still due for the timed tasks.
  for (const followUp of followUps) {
    await openContext(ctx)
      .then(followUp)
      .catch((error: unknown) => ctx.log.error({ err: error }, 'Work after a commit failed'));
  }
  return result;
}

/** Runs work that is too long for the transaction after its commit. The call answers once that work is done. */
export async function afterCommit(ctx: Context, work: (ctx: Context) => Promise<void>): Promise<void> {
  if (ctx.transaction) ctx.transaction.afterCommit.push(work);
  else await work(ctx);
}

async function attempt<C extends Context, Result>(
  ctx: C,
  work: (ctx: C) => Promise<Result>,
  mayWait: boolean,
): Promise<{ result: Result; followUps: ((ctx: Context) => Promise<void>)[] }> {
  for (let count = 1; ; count++) {
    const transaction = { mayWait, afterCommit: [] };
    try {
      const result = await ctx.db.transaction().execute((db) => work({ ...ctx, db, transaction }));
      return { result, followUps: transaction.afterCommit };
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal) throw refusal;
      if ((error as Partial<pg.DatabaseError>).code !== DEADLOCK || count === MAX_ATTEMPTS) throw error;
      await sleep(Math.random() * 20 * count);
    }
  }
}

/** The refusal that an error stands for: the error itself, or the one for a violated constraint. */
function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const code = REFUSALS[(error as Partial<pg.DatabaseError>).constraint ?? ''];
  return code && new Refusal(code);
}
