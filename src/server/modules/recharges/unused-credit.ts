import { sql, type RawBuilder } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { getAccount } from '../credits/ledger.ts';
import { allotUse, lotOf, type Debit } from './allot-use.ts';
import type { RechargeRow } from './recharges.ts';

export interface Purchase extends RechargeRow {
  unusedPaid: number;
  unusedGift: number;
}

export const PURCHASE_ORDER = sql`completed_at, created_at, paid_credit = 0, id`;

/** A family's completed recharges, oldest first, with what is left of each. `countedAsUsed` counts as used already. */
export async function listPurchases(ctx: Context, parentId: string, countedAsUsed = 0): Promise<Purchase[]> {
  const inParts = (credit: string, statuses: string[]) =>
    sql<number>`(select coalesce(sum(${sql.raw(credit)}), 0) from refund_parts
      where recharge_id = recharges.id and status = any(${statuses}))`;
  const standing = ['FROZEN', 'SENDING', 'FAILED', 'PAID'];
  const recharges = await ctx.db
    .selectFrom('recharges')
    .selectAll()
    .select([inParts('credit', standing).as('refundedPaid'), inParts('gift', standing).as('lapsedGift')])
    .select(inParts('credit + gift', ['PAID']).as('removedByRefunds'))
    .where('parentId', '=', parentId)
    .where('status', '=', 'COMPLETED')
    .$narrowType<{ completedAt: Date }>()
    .orderBy(PURCHASE_ORDER)
    .execute();

  const lots = recharges.map(({ refundedPaid, lapsedGift, removedByRefunds, ...recharge }) => ({
    recharge,
    ...lotOf(recharge, {
      paid: refundedPaid,
      gift: lapsedGift,
      withheld: recharge.frozenCredit + recharge.removedCredit - removedByRefunds,
    }),
  }));
  const { consumed } = await getAccount(ctx, parentId);
  const { rows: debits } = await debitsOf(sql`${parentId}`).execute(ctx.db);
  return allotUse(lots, debits, consumed + countedAsUsed).map(({ lot, unusedPaid, unusedGift }) => ({
    ...lot.recharge,
    unusedPaid,
    unusedGift,
  }));
}

/** Neither a debit nor a lesson has a recharge. Stating that lets PostgreSQL use the partial index of such entries. */
export function debitsOf(parentId: RawBuilder<unknown>): RawBuilder<Debit> {
  return sql`(
    select created_at as at, -amount as credit, (select coalesce(-sum(amount), 0) from credit_entries
      where parent_id = debit.parent_id and kind = 'LESSON' and recharge_id is null and created_at <= debit.created_at
    ) as lessons_before
    from credit_entries debit where parent_id = ${parentId} and kind = 'ADJUSTMENT' and recharge_id is null
    order by created_at, id)`;
}
