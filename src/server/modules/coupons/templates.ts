import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';
import { shareCurrencyLock } from '../school/currency.ts';
import { grantCoupon } from './coupons.ts';

type Template = NewRow<'couponTemplates'>;

/** Adds nothing if the id is taken, which means that the same request was sent before. */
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

export async function revalueCouponTemplate(ctx: Context, id: string, value: number): Promise<void> {
  await ctx.db.updateTable('couponTemplates').set({ value }).where('id', '=', id).execute();
}

/** Archived templates come last. */
export function listCouponTemplates(ctx: Context): Promise<Row<'couponTemplates'>[]> {
  return ctx.db.selectFrom('couponTemplates').selectAll().orderBy('archived').orderBy('value').orderBy('id').execute();
}

/** Grants one coupon for each `requestId`. The coupon is a copy, so later changes to the template do not affect it. */
export async function grantFromTemplate(ctx: Context, parentId: string, id: string, requestId: string): Promise<void> {
  const { currency } = await shareCurrencyLock(ctx);
  const template = await ctx.db
    .selectFrom('couponTemplates')
    .select(['name', 'description', 'value', 'days'])
    .where('id', '=', id)
    .where('archived', '=', false)
    .executeTakeFirstOrThrow(notFound);
  await grantCoupon(ctx, parentId, { ...template, currency, cause: `staff:${parentId}:${id}:${requestId}` }, 'COUPON');
}
