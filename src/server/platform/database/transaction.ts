import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { ErrorCode } from '../../../contract/error-codes.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../refusal.ts';

const MAX_ATTEMPTS = 5;
const DEADLOCK = '40P01';

/** Constraints decide races. This is what the loser is told. */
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

/** Joins the caller's transaction if there is one. `work` may run again after a deadlock, so it calls no network. */
export async function transact<C extends Context, Result>(ctx: C, work: (ctx: C) => Promise<Result>): Promise<Result> {
  if (ctx.db.isTransaction) return work(ctx);
  for (let attempt = 1; ; attempt++) {
    try {
      return await ctx.db.transaction().execute((db) => work({ ...ctx, db }));
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal) throw refusal;
      if ((error as Partial<pg.DatabaseError>).code !== DEADLOCK || attempt === MAX_ATTEMPTS) throw error;
      await sleep(Math.random() * 20 * attempt);
    }
  }
}

/** The "no" that an error stands for, if it is one or a constraint's. */
export function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const code = REFUSALS[(error as Partial<pg.DatabaseError>).constraint ?? ''];
  return code && new Refusal(code);
}
