// Paying through Stripe, WeChat Pay and Alipay, whose notifications come late, twice or never.
import { expect } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import type { Choose } from '../support/lives.ts';
import type { Family } from '../support/family.ts';
import { answerTo, HOUR, type Act } from './choices.ts';
import type { Checkout } from './counted-money.ts';
import { statementFaults } from './statements.ts';
import type { World } from './world.ts';

/** What must happen with each provider in a long run. */
export const CHECKOUT_EVENTS = [
  ...['notified once', 'notified twice', 'refreshed', 'not notified'],
  ...['paid late', 'notified late', 'paid after closing'],
];

const cashierOf = (checkout: Checkout) => (checkout.cashier ??= checkout.reach());

async function tell(world: World, checkout: Checkout, way: 'notified once' | 'notified twice' | 'refreshed') {
  const { id, family, payer } = checkout;
  const notify = async () => expect(await cashierOf(checkout).notify(), `${payer.name} is acknowledged`).toBe(true);
  const refresh = () => family.call('GET /recharge/findById', { id });
  const ways = { 'notified once': [notify], 'notified twice': [notify, notify, refresh], refreshed: [refresh] };
  await Promise.all(ways[way].map((send) => send()));
  checkout.isHeard = true;
  world.tally.count(`${payer.name}: ${way}`);
}

function pay(world: World, checkout: Checkout) {
  const { payer, currency } = checkout;
  checkout.isPaid = cashierOf(checkout).pay();
  if (checkout.isPaid && currency !== world.money.currency) world.tally.count('a payment in a former currency');
  return world.tally.count(`${payer.name}: paid`, checkout.isPaid);
}

/** An amount at the list price, or the card, less her best coupon if she may use one. */
export async function chooseOrder({ money, cardId }: World, choose: Choose, couponsOf?: Family) {
  const { LIST_PRICE, CARD_PRICE } = money.prices;
  const lessons = choose([2.5, 5.5108, 'card'] as const);
  if (lessons !== 'card') {
    const cents = Math.ceil(lessons * LIST_PRICE);
    const credit = Math.floor((cents * 100) / LIST_PRICE);
    return { order: { amount: cents / 100 }, worth: { currency: money.currency, cents, paidCredit: credit, credit } };
  }
  const [coupon] = (await couponsOf?.call('GET /acquiredCoupon/findEnabled', { rechargeCardId: cardId })) ?? [];
  const cents = CARD_PRICE - (coupon ? money.coupons.get(coupon.id)! : 0);
  return {
    order: { rechargeCardId: cardId, acquiredCouponId: coupon?.id },
    worth: { currency: money.currency, cents, paidCredit: 400, credit: 500 },
  };
}

/** Undefined if it is refused. A new checkout first closes her last, and stops if that turns out to be paid. */
export async function openCheckout(world: World, family: Family, order: Input<'POST /recharge/checkout/user'>) {
  const { checkouts, currency } = world.money;
  const unheard = checkouts.filter((each) => each.family === family && !each.isHeard);
  // Whether a new checkout asks about one that is set aside depends on its coupon, so she refreshes that first.
  for (const each of unheard) if (each.isSetAside && each.isPaid) await tell(world, each, 'refreshed');

  const { data, code } = await answerTo(family, 'POST /recharge/checkout/user', order);
  if (currency !== 'CNY' && /WECHAT_PAY|ALIPAY/.test(order.provider!)) {
    expect(code).toBe('PROVIDER_WRONG_CURRENCY');
    return undefined;
  }
  const wasPaid = unheard.some(({ isPaid, isHeard }) => isPaid && !isHeard);
  expect(code, 'A checkout is refused only if the last was paid').toBe(wasPaid ? 'PREVIOUS_CHECKOUT_PAID' : undefined);
  for (const each of unheard) Object.assign(each, { isHeard: each.isPaid, isSetAside: !each.cashier });
  return code ? undefined : data;
}

export const CHECKOUT_ACTS = {
  async checkOut(world, choose) {
    const family = choose(world.families);
    const [stripe, ...ofYuan] = world.payers;
    // In dollars, those that take only yuan must refuse.
    const usual = world.money.currency === 'CNY' ? [...ofYuan, ...ofYuan] : Array<typeof stripe>(9).fill(stripe);
    const payer = choose([stripe, ...usual, ...ofYuan]);
    const { order, worth } = await chooseOrder(world, choose, family);
    const opened = await openCheckout(world, family, { ...order, provider: payer.provider, parentEmail: family.email });
    if (!opened) return false;

    const checkout: Checkout = {
      ...{ ...worth, id: opened.id, family, payer, reach: () => payer.reach(opened) },
      ...{ openedAt: world.now, isPaid: false, isHeard: false },
    };
    world.money.checkouts.push(checkout);
    const next = choose(['notified once', 'notified twice', 'refreshed', 'not notified', 'unpaid'] as const);
    if (next === 'unpaid') {
      if (payer.provider !== 'ALIPAY' || choose([true, false])) cashierOf(checkout);
      return true;
    }
    expect(pay(world, checkout), 'A new checkout can be paid').toBe(true);
    if (next === 'not notified') world.tally.count(`${payer.name}: ${next}`);
    else await tell(world, checkout, next);
    return true;
  },

  /** With no notification. Alipay's fake keeps the real time, so the test itself keeps to the page's hour. */
  async payLate(world, choose) {
    const mayBeOpen = ({ cashier, openedAt }: Checkout) => cashier ?? world.now.getTime() - openedAt.getTime() < HOUR;
    const checkout = choose(world.money.checkouts.filter((each) => !each.isPaid && mayBeOpen(each)).slice(-2));
    return world.tally.count(`${checkout.payer.name}: paid late`, pay(world, checkout));
  },

  /** The provider takes the money although it has closed the checkout. Only its notification can tell the school. */
  async payAfterClosing(world, choose) {
    const closed = await world.school.db.selectFrom('recharges').select('id').where('status', '=', 'VOIDED').execute();
    const checkout = choose(world.money.checkouts.filter(({ id }) => closed.some((each) => each.id === id)));
    cashierOf(checkout).take();
    Object.assign(checkout, { isPaid: true, isPaidAfterClosing: true });
    await tell(world, checkout, choose(['notified once', 'notified twice']));
    return world.tally.count(`${checkout.payer.name}: paid after closing`);
  },

  /** However long ago it was paid, and whatever has been refunded since. */
  async notifyLate(world, choose) {
    const checkout = choose(world.money.checkouts.filter(({ isPaid }) => isPaid));
    await tell(world, checkout, choose(['notified once', 'notified twice']));
    return world.tally.count(`${checkout.payer.name}: notified late`);
  },

  /** From the inquiry to the win. */
  async winDispute(world, choose) {
    const { stripe, money } = world;
    const checkout = choose(money.checkouts.filter(({ isHeard, payer }) => isHeard && payer.provider === 'STRIPE'));
    const { payment } = stripe.sessionOf(checkout.id);
    const dispute = stripe.account.dispute(payment!.id, checkout.cents, 'warning_needs_response');
    for (const status of ['warning_needs_response', 'needs_response', 'won']) {
      await stripe.send('charge.dispute.updated', Object.assign(dispute, { status }));
      money.chargedBack = status === 'needs_response' ? checkout : undefined;
      expect(await statementFaults(world)).toEqual([]);
    }
    return true;
  },
} satisfies Record<string, Act>;
