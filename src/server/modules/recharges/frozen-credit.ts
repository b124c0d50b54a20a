import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';

/** Sets how much of a recharge's credit is frozen, and notes the change for the books. */
export async function setFrozenCredit(ctx: Context, id: string, credit: number): Promise<void> {
  await sql`
    with noted as (
      insert into credit_freezes (recharge_id, amount, created_at)
      select id, ${credit} - frozen_credit, ${ctx.now} from recharges where id = ${id} and frozen_credit <> ${credit}
    )
    update recharges set frozen_credit = ${credit} where id = ${id}`.execute(ctx.db);
}
