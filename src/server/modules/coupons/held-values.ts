// Families' unused coupons by value, as a change of currency shows and converts them.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Currency } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import type { Localized } from '../../platform/texts/localized.ts';

/** Includes a coupon that an open checkout reserves, since that checkout may never be paid. */
function isHeld(ctx: Context): RawBuilder<SqlBool> {
  return sql`used_at is null and expires_at > ${ctx.now}`;
}

export function listHeldValues(ctx: Context): Promise<{ value: number; count: number; names: Localized[] }[]> {
  return ctx.db
    .selectFrom('acquiredCoupons')
    .select(['value', sql<number>`count(*)::int`.as('count'), sql<Localized[]>`jsonb_agg(distinct name)`.as('names')])
    .where(isHeld(ctx))
    .groupBy('value')
    .orderBy('value')
    .execute();
}

/** `values` maps old to new. It is one statement, since a new value may be another coupon's old one. */
export async function convertHeldCoupons(ctx: Context, values: Map<number, number>, currency: Currency): Promise<void> {
  await sql`
    update acquired_coupons set value = converted, currency = ${currency}
    from unnest(${[...values.keys()]}::int[], ${[...values.values()]}::int[]) conversion (former, converted)
    where value = former and ${isHeld(ctx)}`.execute(ctx.db);
}
