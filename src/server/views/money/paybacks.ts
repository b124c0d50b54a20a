import { sql } from 'kysely';
import type { Payback } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { PAYBACKS } from '../../modules/recharges/paybacks.ts';
import { shown } from '../wording.ts';

type Row = Pick<Payback, 'id' | 'rechargeId' | 'kind' | 'method' | 'currency' | 'paid'> &
  Record<'cents' | 'credit' | 'gift' | 'paidCredit', number> &
  Record<'at' | 'completedAt', Date>;

/** Latest first. */
export async function viewPaybacks(ctx: ParentContext): Promise<Payback[]> {
  const { rows } = await sql<Row>`
    select payback.*, currency, paid, paid_credit, completed_at
    from recharges join (${PAYBACKS}) payback on recharge_id = recharges.id
    where parent_id = ${ctx.viewer.id} order by at desc, payback.id`.execute(ctx.db);
  return rows.map(({ id, rechargeId, kind, method, currency, ...row }) => ({
    ...{ id, rechargeId, kind, method, currency },
    dateTime: shown(ctx, row.at),
    amount: fromHundredths(row.cents),
    lessons: fromHundredths(row.credit),
    lapsingLessons: fromHundredths(row.gift),
    paid: fromHundredths(row.paid),
    paidLessons: fromHundredths(row.paidCredit),
    boughtDateTime: shown(ctx, row.completedAt),
  }));
}
