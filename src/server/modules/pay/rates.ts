import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type RateRow = Row<'payRates'>;
export type Rate = Omit<RateRow, 'id' | 'removed'>;

/** Latest first. */
export function listRates(ctx: Context, teacherId?: string): Promise<RateRow[]> {
  const rates = ctx.db.selectFrom('payRates').selectAll().where('removed', '=', false).orderBy('firstDate', 'desc');
  return (teacherId ? rates.where('teacherId', '=', teacherId) : rates).execute();
}

/** `rates` are one teacher's, latest first. */
export function rateOn<Each extends Rate>(rates: Each[], date: string): Each | undefined {
  return rates.find(({ firstDate }) => firstDate <= date);
}

export function getRate(ctx: Context, id: string): Promise<RateRow> {
  return ctx.db.selectFrom('payRates').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export async function putRate(ctx: Context, rate: NewRow<'payRates'>): Promise<void> {
  await ctx.db
    .updateTable('payRates')
    .set({ removed: true })
    .where('teacherId', '=', rate.teacherId)
    .where('firstDate', '=', rate.firstDate)
    .execute();
  await ctx.db.insertInto('payRates').values(rate).execute();
}

export async function markRateRemoved(ctx: Context, id: string): Promise<void> {
  await ctx.db.updateTable('payRates').set({ removed: true }).where('id', '=', id).execute();
}
