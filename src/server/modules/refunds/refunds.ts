import type { Updateable } from 'kysely';
import type { PaymentMethod, RefundStatus } from '../../../contract/enums.ts';
import { after, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row, Tables } from '../../platform/database/database.ts';
import { providerOf } from '../../platform/payments/providers.ts';
import { notFound } from '../../platform/refusal.ts';

export type RefundRow = Row<'refunds'>;
export type PartRow = Row<'refundParts'> &
  Pick<Row<'recharges'>, 'parentId' | 'paymentId' | 'provider' | 'sandboxed'> & {
    boughtFor: number;
    boughtAt: Date | null;
    boughtBy: PaymentMethod | null;
  };
export type Share = Pick<PartRow, 'rechargeId' | 'credit' | 'gift' | 'cents' | 'currency'>;

/** Asked for, or approved and not yet paid in full. */
export const OPEN_STATUSES: RefundStatus[] = ['ASKED', 'APPROVED'];

export async function createRefund(ctx: Context, parentId: string, shares: Share[]): Promise<string> {
  const { id } = await ctx.db
    .insertInto('refunds')
    .values({ parentId, status: 'ASKED', askedAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.db
    .insertInto('refundParts')
    .values(shares.map((share) => ({ ...share, refundId: id, status: 'FROZEN' as const })))
    .execute();
  return id;
}

/** With a `parentId`, only that family's refund is found. */
export function getRefund(ctx: Context, id: string, parentId?: string): Promise<RefundRow> {
  const query = ctx.db.selectFrom('refunds').selectAll().where('id', '=', id);
  return (parentId ? query.where('parentId', '=', parentId) : query).executeTakeFirstOrThrow(notFound);
}

export function findAskedRefund(ctx: Context, parentId: string): Promise<RefundRow | undefined> {
  return ctx.db
    .selectFrom('refunds')
    .selectAll()
    .where('parentId', '=', parentId)
    .where('status', '=', 'ASKED')
    .executeTakeFirst();
}

export async function hasOpenRefund(ctx: Context, parentId: string): Promise<boolean> {
  const open = ctx.db
    .selectFrom('refunds')
    .select('id')
    .where('parentId', '=', parentId)
    .where('status', 'in', OPEN_STATUSES);
  return (await open.executeTakeFirst()) !== undefined;
}

export async function markDecided(
  ctx: Context,
  id: string,
  decision: { status: 'APPROVED' | 'WITHDRAWN' } | { status: 'DECLINED'; declineReason: string },
): Promise<void> {
  await ctx.db
    .updateTable('refunds')
    .set({ ...decision, decidedAt: ctx.now })
    .where('id', '=', id)
    .execute();
}

/** Sets an approved refund to PAID while every part is paid, and back otherwise. Returns whether it is PAID. */
export async function syncRefundStatus(ctx: Context, id: string): Promise<boolean> {
  const isPaid = (await listParts(ctx, id)).every(({ status }) => status === 'PAID');
  await ctx.db
    .updateTable('refunds')
    .set({ status: isPaid ? 'PAID' : 'APPROVED' })
    .where('id', '=', id)
    .execute();
  return isPaid;
}

export function listParts(ctx: Context, refundId: string): Promise<PartRow[]> {
  return parts(ctx).where('refundId', '=', refundId).execute();
}

export function listPartsBeingSent(ctx: Context): Promise<PartRow[]> {
  return parts(ctx).where('refundParts.status', '=', 'SENDING').execute();
}

export function findPart(ctx: Context, id: string): Promise<PartRow | undefined> {
  return parts(ctx).where('refundParts.id', '=', id).executeTakeFirst();
}

export async function updatePart(ctx: Context, id: string, changes: Updateable<Tables['refundParts']>): Promise<void> {
  await ctx.db.updateTable('refundParts').set(changes).where('id', '=', id).execute();
}

/** Whether the provider can pay this part back, or has been asked to. */
export function isOnline(ctx: Context, part: PartRow): boolean {
  const until = onlineUntil(ctx, part);
  return (
    Boolean(providerOf(ctx, part)?.refund && part.paymentId) && (part.status === 'SENDING' || !until || ctx.now < until)
  );
}

/** When the provider stops refunding the purchase, if it ever does. */
export function onlineUntil(ctx: Context, part: PartRow): Date | null {
  const { paymentId, boughtAt, boughtBy } = part;
  const days = paymentId && boughtBy && providerOf(ctx, part)?.refundDays?.[boughtBy];
  return days && boughtAt ? after(boughtAt, days * DAY) : null;
}

function parts(ctx: Context) {
  return ctx.db
    .selectFrom('refundParts')
    .innerJoin('recharges', 'recharges.id', 'refundParts.rechargeId')
    .selectAll('refundParts')
    .select([
      'recharges.parentId',
      'recharges.paymentId',
      'recharges.provider',
      'recharges.sandboxed',
      'recharges.paid as boughtFor',
      'recharges.completedAt as boughtAt',
      'recharges.method as boughtBy',
    ])
    .orderBy('recharges.completedAt')
    .orderBy('recharges.id');
}
