import type { Context } from '../../platform/context.ts';
import type { NewRow } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

type Template = NewRow<'couponTemplates'>;

/** One whose id is taken was added by an earlier copy of the same request. */
export async function addCouponTemplate(ctx: Context, template: Template): Promise<void> {
  await ctx.db
    .insertInto('couponTemplates')
    .values(template)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

export async function updateCouponTemplate(ctx: Context, id: string, template: Template): Promise<void> {
  await ctx.db
    .updateTable('couponTemplates')
    .set(template)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}
