import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import type { Language, PaymentProvider } from '../../../contract/enums.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { fromHundredths, toHundredths } from '../../modules/credits/prices.ts';
import { attachCheckout, voidUnopened } from '../../modules/recharges/checkouts.ts';
import { countRechargesSince, createRecharge, type RechargeRow, type Sale } from '../../modules/recharges/recharges.ts';
import { before, HOUR } from '../../platform/clock.ts';
import type { Payer, Payments } from '../../platform/payments/payments.ts';
import { defaultProvider } from '../../platform/payments/providers.ts';
import { Refusal } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import { sayMoney } from '../../platform/texts/money.ts';
import { askProvider } from './ask-provider.ts';
import { closeOpenCheckout, reclaimCoupon, refuseHeldCoupon } from './close-checkout.ts';
import { priceOrder, type Order } from './price-order.ts';

const MAX_CHECKOUTS_PER_HOUR = 30;

/** Commits the intent, calls the provider, then commits the result. Returns the recharge's id. */
export async function checkOut(
  ctx: Context,
  payer: Payer,
  order: Order & { provider?: PaymentProvider; returnTo?: string },
): Promise<string> {
  const { parentId, language } = payer;
  const { provider, payments } = chooseProvider(ctx, order.provider, payer);
  await refuseTooMany(ctx, parentId);
  // Check the order first, so that a bad one does not close the checkout that is open.
  await priceAsShown(ctx, parentId, order, language);
  await reclaimCoupon(ctx, parentId, order.acquiredCouponId);
  await closeOpenCheckout(ctx, parentId, payments);

  const recharge = await transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, parentId);
    await refuseTooMany(tx, parentId);
    await refuseHeldCoupon(tx, parentId, order.acquiredCouponId);
    const sale = await priceAsShown(tx, parentId, order, language);
    return createRecharge(tx, { ...sale, returnTo: order.returnTo, provider, sandboxed: payments.isStandIn ?? false });
  });

  const { id: rechargeId, paid: amount, currency, email } = recharge;
  const description = describe(ctx, recharge, language);
  const opening = payments.open(ctx, { ...payer, rechargeId, amount, currency, description, email });
  const opened = await askProvider(ctx, opening).catch(async (error: unknown) => {
    await voidUnopened(ctx, rechargeId);
    throw error;
  });
  // If a newer checkout has replaced this one meanwhile, its page is never shown, and expires unpaid.
  if (!(await attachCheckout(ctx, rechargeId, opened))) throw new Refusal('CHECKOUT_REPLACED');
  return rechargeId;
}

function chooseProvider(
  ctx: Context,
  named: PaymentProvider | undefined,
  { browser }: Payer,
): { provider: PaymentProvider; payments: Payments } {
  const provider = named ?? defaultProvider(ctx);
  const payments = provider && ctx.payments?.[provider];
  if (!payments) throw new Refusal('PAYMENT_NOT_CONFIGURED');
  const obstacle = payments.obstacle?.(ctx, browser);
  if (obstacle) throw new Refusal(obstacle, { provider, currency: ctx.settings.currency });
  return { provider, payments };
}

async function priceAsShown(ctx: Context, parentId: string, order: Order, language: Language): Promise<Sale> {
  const sale = await priceOrder(ctx, parentId, order);
  const { paid, currency } = sale;
  const credit = sale.paidCredit + sale.giftCredit;
  const differs = (shown: number | undefined, actual: number): boolean =>
    shown !== undefined && toHundredths(shown) !== actual;
  if (!differs(order.expectedPaid, paid) && !differs(order.expectedLessons, credit)) return sale;
  throw new Refusal('PRICE_CHANGED', {
    ...{ paid: fromHundredths(paid), currency, lessons: fromHundredths(credit) },
    price: sayMoney(paid, currency, language),
  });
}

async function refuseTooMany(ctx: Context, parentId: string): Promise<void> {
  if ((await countRechargesSince(ctx, parentId, before(ctx.now, HOUR))) >= MAX_CHECKOUTS_PER_HOUR)
    throw new Refusal('TOO_OFTEN');
}

function describe(ctx: Context, recharge: RechargeRow, language: Language): string {
  const lessons = fromHundredths(recharge.paidCredit + recharge.giftCredit);
  return m.checkout_description({ school: say(ctx.settings.name, language), lessons }, { locale: language });
}
