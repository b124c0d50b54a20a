import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type CardRow = Row<'rechargeCards'>;

export function createCard(ctx: Context, card: NewRow<'rechargeCards'>): Promise<CardRow> {
  return ctx.db.insertInto('rechargeCards').values(card).returningAll().executeTakeFirstOrThrow();
}

export function findCard(ctx: Context, id: string): Promise<CardRow | undefined> {
  return ctx.db.selectFrom('rechargeCards').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function updateCard(ctx: Context, id: string, card: Omit<CardRow, 'id'>): Promise<void> {
  await ctx.db
    .updateTable('rechargeCards')
    .set(card)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}

export async function repriceCard(
  ctx: Context,
  id: string,
  prices: Pick<CardRow, 'price' | 'discountPrice'>,
): Promise<void> {
  await ctx.db.updateTable('rechargeCards').set(prices).where('id', '=', id).execute();
}

/** The app preselects the best choice, so there can be only one. */
export async function recommendOnly(ctx: Context, id: string): Promise<void> {
  await ctx.db.updateTable('rechargeCards').set({ recommended: false }).where('id', '<>', id).execute();
}

/** Cards on sale come first. */
export function listCards(ctx: Context): Promise<CardRow[]> {
  return ctx.db
    .selectFrom('rechargeCards')
    .selectAll()
    .orderBy('published', 'desc')
    .orderBy('lessons')
    .orderBy('id')
    .execute();
}

export function listCardsOnSale(ctx: Context): Promise<CardRow[]> {
  return ctx.db
    .selectFrom('rechargeCards')
    .selectAll()
    .where('published', '=', true)
    .orderBy('lessons')
    .orderBy('id')
    .execute();
}

export function getCardOnSale(ctx: Context, id: string): Promise<CardRow> {
  return ctx.db
    .selectFrom('rechargeCards')
    .selectAll()
    .where('published', '=', true)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}
