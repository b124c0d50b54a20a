// An order at WeChat Pay is tied to one form and one payer, and an H5 link lasts 5 minutes. A checkout is therefore a
// series of orders, each closed before the next is placed, so that at most one can be paid.
import { MINUTE } from '../../clock.ts';
import type { Row } from '../../database/database.ts';
import { Refusal } from '../../refusal.ts';
import type { CheckoutOrder, CheckoutReport, PaymentContext } from '../payments.ts';
import { signForBridge } from './bridge.ts';
import { closeOrder, placeOrder, queryOrder, type Merchant, type FormOfPayer } from './transactions.ts';

type CheckoutRow = Row<'wechatPayCheckouts'>;

/** An order's number has at most 32 characters: this many from the recharge's id, and two for the order's turn. */
const CHECKOUT_ID_LENGTH = 30;
const MAX_TURNS = 99;
/** WeChat Pay wants an order to last a minute, by its own clock. */
const MIN_ORDER_LIFE = 2 * MINUTE;

export const NOTIFY_PATH = '/api/webhooks/wechat-pay';

export function checkoutIdOf(orderNumber: string): string {
  return orderNumber.slice(0, CHECKOUT_ID_LENGTH);
}

export async function createCheckout(ctx: PaymentContext, order: CheckoutOrder, expiresAt: Date): Promise<string> {
  const { rechargeId, amount, description } = order;
  const id = checkoutIdOf(rechargeId.replaceAll('-', ''));
  await ctx.db.insertInto('wechatPayCheckouts').values({ id, rechargeId, amount, description, expiresAt }).execute();
  return id;
}

function findCheckout(ctx: PaymentContext, id: string): Promise<CheckoutRow | undefined> {
  return ctx.db.selectFrom('wechatPayCheckouts').selectAll().where('id', '=', id).executeTakeFirst();
}

/**
 * Replaces the checkout's order, unless that turns out to be paid. Each call takes a turn, and only the latest turn
 * stores its token. An order whose token was not stored is shown to nobody, so it cannot be paid.
 */
export async function placeNextOrder(
  ctx: PaymentContext,
  merchant: Merchant,
  id: string,
  payer: FormOfPayer,
): Promise<void> {
  const checkout = await unclosed(ctx, id)
    .where('turn', '<', MAX_TURNS)
    .set((eb) => ({ turn: eb('turn', '+', 1), token: null }))
    .returningAll()
    .executeTakeFirst();
  if (!checkout) {
    if ((await findCheckout(ctx, id))?.closed) return;
    throw new Refusal('TOO_MANY_ORDERS');
  }
  const last = checkout.orderNumber ? await closeOrder(merchant, checkout.orderNumber) : undefined;
  if (last?.state === 'paid') return;
  if (last?.state === 'unknown') throw new Error('WeChat Pay does not know the order that is to be replaced.');

  const { turn, rechargeId, amount, description } = checkout;
  const orderNumber = id + String(turn).padStart(2, '0');
  const expiresAt = Date.now() + Math.max(checkout.expiresAt.getTime() - ctx.now.getTime(), MIN_ORDER_LIFE);
  const terms = { orderNumber, rechargeId, amount, description, expiresAt, notifyUrl: ctx.publicUrl + NOTIFY_PATH };
  const placed = await placeOrder(merchant, terms, payer);
  const token = payer.form === 'JSAPI' ? signForBridge(merchant.config, placed) : placed;
  await unclosed(ctx, id)
    .where('turn', '=', turn)
    .set({ orderNumber, form: payer.form, token, placedAt: ctx.now })
    .execute();
}

export async function queryCheckout(ctx: PaymentContext, merchant: Merchant, id: string): Promise<CheckoutReport> {
  const checkout = await findCheckout(ctx, id);
  if (!checkout) return { state: 'unknown' };
  // An order stays NOTPAY after its time, until it is closed.
  if (checkout.closed || checkout.expiresAt <= ctx.now) return closeCheckout(ctx, merchant, id);
  if (!checkout.orderNumber) return { state: 'open' };

  const report = await queryOrder(merchant, checkout.orderNumber);
  if (report.state !== 'expired') return report;
  // An order that was closed to make way for the next does not end the checkout.
  const ended = await unclosed(ctx, id)
    .where('turn', '=', checkout.turn)
    .where('orderNumber', '=', checkout.orderNumber)
    .where('token', 'is not', null)
    .set({ closed: true })
    .executeTakeFirst();
  return ended.numUpdatedRows > 0 ? report : { state: 'open' };
}

/** Marks the checkout closed first, so that no new order is placed while the last is being closed. */
export async function closeCheckout(ctx: PaymentContext, merchant: Merchant, id: string): Promise<CheckoutReport> {
  const mark = (closed: boolean) =>
    ctx.db
      .updateTable('wechatPayCheckouts')
      .set({ closed })
      .where('id', '=', id)
      .returning('orderNumber')
      .executeTakeFirst();
  const checkout = await mark(true);
  if (!checkout) return { state: 'unknown' };
  if (!checkout.orderNumber) return { state: 'expired' };
  try {
    return await closeOrder(merchant, checkout.orderNumber);
  } catch (error) {
    await mark(false);
    throw error;
  }
}

function unclosed(ctx: PaymentContext, id: string) {
  return ctx.db.updateTable('wechatPayCheckouts').where('id', '=', id).where('closed', '=', false);
}
