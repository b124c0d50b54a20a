// Bonuses and deductions.
import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type AdjustmentRow = Row<'payAdjustments'>;

export function listAdjustments(ctx: Context, month: string): Promise<AdjustmentRow[]> {
  return ctx.db
    .selectFrom('payAdjustments')
    .selectAll()
    .where('month', '=', month)
    .where('removed', '=', false)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
}

export function getAdjustment(ctx: Context, id: string): Promise<AdjustmentRow> {
  return ctx.db.selectFrom('payAdjustments').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export async function insertAdjustment(ctx: Context, row: Omit<NewRow<'payAdjustments'>, 'createdAt'>): Promise<void> {
  await ctx.db
    .insertInto('payAdjustments')
    .values({ ...row, createdAt: ctx.now })
    .execute();
}

export async function markAdjustmentRemoved(ctx: Context, id: string): Promise<void> {
  await ctx.db.updateTable('payAdjustments').set({ removed: true }).where('id', '=', id).execute();
}
