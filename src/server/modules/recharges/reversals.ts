import { sql } from 'kysely';
import { DISPUTE_STAGES, type RechargeFlag } from '../../../contract/enums.ts';
import { before, HOUR } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import type { Reversal } from '../../platform/payments/payments.ts';
import { setFrozenCredit } from './frozen-credit.ts';
import { updateRecharge } from './recharges.ts';

const CHECK_EVERY = HOUR;

export type DisputeDue = Pick<Row<'recharges'>, 'provider' | 'sandboxed'> & { id: string };

/**
 * Events come in any order, so a refund that has failed stays failed, and a dispute only moves forward. A settled
 * reversal is reopened when the money changes hands again, and an inquiry that escalates is dated from then.
 */
export async function recordReversal(ctx: Context, reversal: Reversal): Promise<void> {
  const rank = (stage: string) => sql`coalesce(array_position(${DISPUTE_STAGES}::text[], ${sql.ref(stage)}), 0)`;
  await sql`
    insert into payment_reversals as known (id, payment_id, kind, amount, failed, stage, created_at)
    values (${sql.join([reversal.id, reversal.paymentId, reversal.kind, reversal.amount, reversal.failed, reversal.stage, ctx.now])})
    on conflict (id) do update set failed = excluded.failed, stage = excluded.stage, amount = excluded.amount,
      settled = known.settled and known.failed = excluded.failed,
      created_at = case when known.failed and not excluded.failed then excluded.created_at else known.created_at end
    where case known.kind when 'REFUND' then excluded.failed else ${rank('excluded.stage')} > ${rank('known.stage')} end
  `.execute(ctx.db);
}

/**
 * The disputes not checked lately that are undecided, or that ended just before a crash and may still have credit
 * frozen.
 */
export function listDisputesDue(ctx: Context): Promise<DisputeDue[]> {
  return ctx.db
    .selectFrom('paymentReversals')
    .innerJoin('recharges', 'recharges.paymentId', 'paymentReversals.paymentId')
    .select(['paymentReversals.id', 'provider', 'sandboxed'])
    .where('kind', '=', 'DISPUTE')
    .where(sql<boolean>`(coalesce(stage, 'OPEN') in ('INQUIRY', 'OPEN') or failed and not settled)`)
    .where(sql<boolean>`(checked_at is null or checked_at <= ${before(ctx.now, CHECK_EVERY)})`)
    .execute();
}

export async function markChecked(ctx: Context, id: string): Promise<void> {
  await ctx.db.updateTable('paymentReversals').set({ checkedAt: ctx.now }).where('id', '=', id).execute();
}

/** What staff have removed from a purchase for its reversals, if every one was a dispute that took no money. */
export async function creditRemovedForWonDisputes(
  ctx: Context,
  { id, paymentId }: { id: string; paymentId: string | null },
): Promise<number> {
  const { removed } = await ctx.db
    .selectFrom('creditEntries')
    .select(sql<number>`coalesce(-sum(amount), 0)`.as('removed'))
    .where('rechargeId', '=', id)
    .where('cause', 'like', 'reversal:%')
    .where(
      sql<boolean>`not exists (select from payment_reversals where payment_id = ${paymentId} and (kind = 'REFUND' or not failed))`,
    )
    .executeTakeFirstOrThrow();
  return removed;
}

/** A payment's reversals that are not settled. */
export function listReversals(ctx: Context, paymentId: string): Promise<Reversal[]> {
  return ctx.db
    .selectFrom('paymentReversals')
    .selectAll()
    .where('paymentId', '=', paymentId)
    .where('settled', '=', false)
    .orderBy('kind')
    .orderBy('id')
    .execute();
}

/** When the first of a payment's reversals was heard of, and so from when its credit may have been frozen. */
export async function reversedSince(ctx: Context, { paymentId }: { paymentId: string | null }): Promise<Date> {
  const { since } = await ctx.db
    .selectFrom('paymentReversals')
    .select(sql<Date | null>`min(created_at)`.as('since'))
    .where('paymentId', '=', paymentId)
    .executeTakeFirstOrThrow();
  return since ?? ctx.now;
}

/** Whether money has gone back by the provider's doing, even if staff have since dealt with the credit. */
export async function isReversed(ctx: Context, { paymentId }: { paymentId: string | null }): Promise<boolean> {
  const standing = await ctx.db
    .selectFrom('paymentReversals')
    .select('id')
    .where('paymentId', '=', paymentId)
    .where('failed', '=', false)
    .executeTakeFirst();
  return standing !== undefined;
}

/**
 * Marks a payment's reversals as unsettled again. For credit that the school's own refund had frozen when staff settled
 * them, and that is now free.
 */
export async function reopenReversals(ctx: Context, { paymentId }: { paymentId: string | null }): Promise<void> {
  await ctx.db
    .updateTable('paymentReversals')
    .set({ settled: false })
    .where('paymentId', '=', paymentId)
    .where('failed', '=', false)
    .execute();
}

export async function markReversed(
  ctx: Context,
  id: string,
  flag: RechargeFlag | null,
  frozenCredit: number,
): Promise<void> {
  await updateRecharge(ctx, id, { flag });
  await setFrozenCredit(ctx, id, frozenCredit);
}
