import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { getAccount } from '../credits/ledger.ts';
import type { RechargeRow } from './recharges.ts';

export interface Purchase extends RechargeRow {
  unusedPaid: number;
  unusedGift: number;
}

/**
 * A family's completed recharges, oldest first. Credit is used in that order, paid before gift, so whatever was frozen
 * or removed came off a purchase's far end. `spokenFor` is credit to count as used already.
 */
export async function listPurchases(ctx: Context, parentId: string, spokenFor = 0): Promise<Purchase[]> {
  const recharges = await ctx.db
    .selectFrom('recharges')
    .selectAll()
    .select(
      sql<number>`(select coalesce(sum(credit + gift), 0) from refund_parts
        where recharge_id = recharges.id and status in ('FROZEN', 'SENDING', 'FAILED'))`.as('inRefund'),
    )
    .where('parentId', '=', parentId)
    .where('status', '=', 'COMPLETED')
    .orderBy('completedAt')
    .orderBy('createdAt')
    .orderBy('id')
    .execute();

  let toCover = Math.max(0, (await getAccount(ctx, parentId)).consumed + spokenFor);
  return recharges.map(({ inRefund, ...recharge }) => {
    const { paidCredit, giftCredit, frozenCredit, removedCredit } = recharge;
    const usable = paidCredit + giftCredit - frozenCredit - removedCredit - inRefund;
    const used = Math.min(usable, toCover);
    toCover -= used;
    const unusedPaid = Math.max(0, Math.min(paidCredit, usable) - used);
    return { ...recharge, unusedPaid, unusedGift: usable - used - unusedPaid };
  });
}
