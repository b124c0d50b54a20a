import { after, MINUTE } from '../clock.ts';
import type { Checkout, CheckoutReport, PaymentContext, Payments } from './payments.ts';

/** The demo's stand-in for any provider. It keeps records of its own, as a real one does, and follows the demo's clock. */
export const sandboxPayments: Payments = {
  name: 'Sandbox',
  isStandIn: true,
  async open(ctx, { rechargeId, amount }) {
    const expiresAt = after(ctx.now, ctx.settings.checkoutMinutes * MINUTE);
    await ctx.db.insertInto('sandboxCheckouts').values({ id: rechargeId, amount, state: 'open', expiresAt }).execute();
    return { checkoutId: rechargeId, url: `${ctx.publicUrl}/sandbox/${rechargeId}`, payableUntil: expiresAt };
  },
  async query(ctx, checkout) {
    await expireIfOpen(ctx, checkout.checkoutId).where('expiresAt', '<=', ctx.now).execute();
    return report(ctx, checkout);
  },
  async close(ctx, checkout) {
    await expireIfOpen(ctx, checkout.checkoutId).execute();
    return report(ctx, checkout);
  },
  async refund(ctx, { partId, attempt, paymentId: checkoutId, amount }) {
    if ((await find(ctx, checkoutId))?.state !== 'paid')
      return { state: 'failed', id: null, reason: 'The sandbox has no such payment.' };
    const id = `${partId}:${attempt}`;
    await ctx.db
      .insertInto('sandboxRefunds')
      .values({ id, checkoutId, amount })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { state: 'succeeded', id };
  },
};

/** The parent's payment, on the provider's side. The school learns of it only by asking. */
export async function payInSandbox(ctx: PaymentContext, checkoutId: string): Promise<void> {
  await ctx.db
    .updateTable('sandboxCheckouts')
    .set({ state: 'paid' })
    .where('id', '=', checkoutId)
    .where('state', '=', 'open')
    .where('expiresAt', '>', ctx.now)
    .execute();
}

/** Records a payment from the demo's seeded history, so that it can be refunded like a new one. */
export async function notePaidInSandbox(ctx: PaymentContext, id: string, amount: number): Promise<void> {
  await ctx.db.insertInto('sandboxCheckouts').values({ id, amount, state: 'paid', expiresAt: ctx.now }).execute();
}

async function report(ctx: PaymentContext, { checkoutId, currency, provider }: Checkout): Promise<CheckoutReport> {
  const kept = await find(ctx, checkoutId);
  if (kept?.state !== 'paid') return { state: kept?.state ?? 'unknown' };
  const method = provider === 'WECHAT_PAY' || provider === 'ALIPAY' ? provider : 'CARD';
  return { state: 'paid', amount: kept.amount, currency, method, paymentId: checkoutId };
}

function find(ctx: PaymentContext, checkoutId: string) {
  return ctx.db.selectFrom('sandboxCheckouts').selectAll().where('id', '=', checkoutId).executeTakeFirst();
}

function expireIfOpen({ db }: PaymentContext, id: string) {
  return db.updateTable('sandboxCheckouts').set({ state: 'expired' }).where('id', '=', id).where('state', '=', 'open');
}
