import type { Context } from '../../platform/context.ts';
import type { PaymentMethod } from '../../../contract/enums.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type RechargeRow = Row<'recharges'>;
export type Sale = Omit<NewRow<'recharges'>, 'status' | 'createdAt'>;

export interface Payment {
  amount: number;
  currency: string;
  method: PaymentMethod | null;
  paymentId: string | null;
}

export function createRecharge(ctx: Context, sale: Sale): Promise<RechargeRow> {
  return ctx.db
    .insertInto('recharges')
    .values({ ...sale, status: 'CREATED', createdAt: ctx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The caller adds the recharges' credit to the ledger. */
export function createCompletedRecharges(ctx: Context, sales: Sale[]): Promise<void> {
  const stamps = { status: 'COMPLETED', createdAt: ctx.now, completedAt: ctx.now } as const;
  return insertAll(
    ctx.db,
    'recharges',
    sales.map((sale) => ({ ...sale, ...stamps })),
  );
}

/** With a `parentId`, only that family's recharge is found. */
export function getRecharge(ctx: Context, id: string, parentId?: string): Promise<RechargeRow> {
  const query = ctx.db.selectFrom('recharges').selectAll().where('id', '=', id);
  return (parentId ? query.where('parentId', '=', parentId) : query).executeTakeFirstOrThrow(notFound);
}

export function findRechargeBy(
  ctx: Context,
  key: 'checkoutId' | 'paymentId' | 'requestId',
  id: string,
): Promise<RechargeRow | undefined> {
  return ctx.db.selectFrom('recharges').selectAll().where(key, '=', id).executeTakeFirst();
}

export async function countRechargesSince(ctx: Context, parentId: string, since: Date): Promise<number> {
  return (
    await ctx.db
      .selectFrom('recharges')
      .select('id')
      .where('parentId', '=', parentId)
      .where('createdAt', '>', since)
      .execute()
  ).length;
}

export async function markCompleted(
  ctx: Context,
  recharge: RechargeRow,
  { method, paymentId }: Payment,
): Promise<void> {
  const flag = recharge.status === 'VOIDED' ? 'PAID_AFTER_VOID' : recharge.flag;
  await ctx.db
    .updateTable('recharges')
    .set({ status: 'COMPLETED', pending: false, method, paymentId, flag, completedAt: ctx.now })
    .where('id', '=', recharge.id)
    .execute();
}

/** Flags a recharge only once, so that a repeated provider event does not undo what staff decided. */
export async function flagWrongAmount(
  ctx: Context,
  id: string,
  { amount, currency, method, paymentId }: Payment,
): Promise<void> {
  await ctx.db
    .updateTable('recharges')
    .set({
      flag: 'WRONG_AMOUNT',
      pending: true,
      setAside: false,
      received: amount,
      receivedCurrency: currency,
      method,
      paymentId,
    })
    .where('id', '=', id)
    .where('received', 'is', null)
    .execute();
}

export async function updateRecharge(ctx: Context, id: string, changes: Partial<RechargeRow>): Promise<void> {
  await ctx.db.updateTable('recharges').set(changes).where('id', '=', id).execute();
}
