import type { Context } from '../../platform/context.ts';
import type { PaymentMethod } from '../../../contract/enums.ts';
import { after, MINUTE } from '../../platform/clock.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { checkoutLifeMinutes } from '../../platform/payments/lifetime.ts';
import type { Checkout, OpenedCheckout } from '../../platform/payments/payments.ts';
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

/** The caller adds their credit to the ledger. */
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

export function findOpenCheckout(ctx: Context, parentId: string): Promise<RechargeRow | undefined> {
  return selectUnsettled(ctx).where('parentId', '=', parentId).where('pending', '=', false).executeTakeFirst();
}

/** The checkout that was set aside with this coupon, if there is one. */
export async function findCouponHolder(
  ctx: Context,
  parentId: string,
  couponId: string | undefined,
): Promise<RechargeRow | undefined> {
  if (!couponId) return undefined;
  return selectUnsettled(ctx)
    .where('parentId', '=', parentId)
    .where('couponId', '=', couponId)
    .where('setAside', '=', true)
    .executeTakeFirst();
}

/** Whether a checkout is open or set aside. A pending payment is neither, since it has been made. */
export function isUnpaid({ status, pending, setAside }: RechargeRow): boolean {
  return status === 'CREATED' && (!pending || setAside);
}

/** The family's checkouts with a coupon that are unpaid, as `isUnpaid` defines it. */
export function listUnpaidWithCoupon(ctx: Context, parentId: string): Promise<RechargeRow[]> {
  return selectUnsettled(ctx)
    .where('parentId', '=', parentId)
    .where('couponId', 'is not', null)
    .where((eb) => eb.or([eb('pending', '=', false), eb('setAside', '=', true)]))
    .orderBy('createdAt')
    .execute();
}

/** A recharge as its provider's adapter needs it. Undefined until it has a payment page. */
export function checkoutOf(ctx: Context, recharge: RechargeRow): Checkout | undefined {
  const { id: rechargeId, provider, checkoutId, paid: amount, currency } = recharge;
  if (!provider || !checkoutId) return undefined;
  // A recharge from before the column `payable_until` has no stored end.
  const payableUntil = recharge.payableUntil ?? after(recharge.createdAt, checkoutLifeMinutes(ctx) * MINUTE);
  return { rechargeId, provider, checkoutId, amount, currency, payableUntil, data: recharge.checkoutData ?? {} };
}

/** Leaves out flagged recharges, which staff must settle. */
export function listUnsettledRecharges(ctx: Context): Promise<RechargeRow[]> {
  return selectUnsettled(ctx).where('flag', 'is', null).orderBy('createdAt').execute();
}

/** Returns false if a newer checkout voided the recharge meanwhile. */
export async function attachCheckout(ctx: Context, id: string, opened: OpenedCheckout): Promise<boolean> {
  const { checkoutId, url: checkoutUrl, payableUntil, data: checkoutData = null } = opened;
  const attaching = updateUnsettled(ctx, id).set({ checkoutId, checkoutUrl, payableUntil, checkoutData });
  return (await attaching.executeTakeFirst()).numUpdatedRows > 0;
}

/** A pending recharge keeps its coupon, and no longer blocks another checkout. */
export async function markPending(ctx: Context, id: string): Promise<void> {
  await updateUnsettled(ctx, id).set({ pending: true, setAside: false }).execute();
}

/**
 * For a checkout that its provider could not close. It is treated like a pending payment, though nothing has been paid.
 */
export async function setAside(ctx: Context, id: string): Promise<void> {
  await updateUnsettled(ctx, id).where('pending', '=', false).set({ pending: true, setAside: true }).execute();
}

/** Returns false if the recharge was already completed or voided, or has just been claimed. */
export async function markVoided(ctx: Context, id: string): Promise<boolean> {
  const voiding = updateUnsettled(ctx, id)
    .where('claimedAt', 'is', null)
    .set({ status: 'VOIDED', pending: false, voidedAt: ctx.now });
  return (await voiding.executeTakeFirst()).numUpdatedRows > 0;
}

/** Voids a checkout that its provider does not know. An earlier flag is kept, since it says that money did arrive. */
export async function voidUnknown(ctx: Context, id: string): Promise<void> {
  await updateUnsettled(ctx, id)
    .where('flag', 'is', null)
    .set({ status: 'VOIDED', pending: false, voidedAt: ctx.now, flag: 'UNKNOWN_TO_PROVIDER' })
    .execute();
}

/** Voids it only if it still has no payment page, since then nobody can have paid. */
export async function voidUnopened(ctx: Context, id: string): Promise<void> {
  await updateUnsettled(ctx, id).where('checkoutId', 'is', null).set({ status: 'VOIDED', voidedAt: ctx.now }).execute();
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

/** The recharges that are neither completed nor voided. */
export function selectUnsettled(ctx: Context) {
  return ctx.db.selectFrom('recharges').selectAll().where('status', '=', 'CREATED');
}

function updateUnsettled(ctx: Context, id: string) {
  return ctx.db.updateTable('recharges').where('id', '=', id).where('status', '=', 'CREATED');
}

/** Counts the unfinished checkouts of all families. */
export async function countUnfinishedCheckouts(ctx: Context): Promise<number> {
  return (await ctx.db.selectFrom('recharges').select('id').where('status', '=', 'CREATED').execute()).length;
}
