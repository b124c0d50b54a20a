// Refunds, each purchase's part through its own provider, where it may succeed, wait or fail.
import { expect } from 'vitest';
import type { Choose } from '../support/lives.ts';
import { hundredths, type Act } from './choices.ts';
import type { RefundPart } from './counted-money.ts';
import { actAsFamily } from './previewed.ts';
import type { World } from './world.ts';

/** What must happen with each provider in a long run. */
export const REFUND_EVENTS = ['refund paid', 'refund pending', 'refund failed', 'refund notified late'];

const checkoutOf = ({ purchase }: RefundPart) => ('payer' in purchase ? purchase : undefined);
const partsThatAre = ({ money }: World, ...states: RefundPart['state'][]) =>
  money.parts.filter(({ state }) => states.includes(state));

/** Two timers at once send the parts that staff have just released. */
async function send(world: World, choose: Choose, parts: RefundPart[]) {
  const outcome = choose(['succeeded', 'pending', 'failed'] as const);
  for (const payer of world.payers) payer.setRefunds(outcome);
  await Promise.all([world.school.runJobs(), world.school.runJobs()]);
  world.money.noteTimerRun();
  for (const part of parts) {
    const payer = checkoutOf(part)?.payer;
    part.state = !payer ? 'toPayByHand' : outcome === 'succeeded' ? 'paid' : outcome;
    if (payer) world.tally.count(`${payer.name}: refund ${part.state}`);
    if (part.purchase.currency !== world.money.currency) world.tally.count('a refund in a former currency');
  }
  return true;
}

/** Sent twice at once. It is of the payment's latest refund. */
async function notifyOfRefund(part: RefundPart) {
  const { cashier, payer } = checkoutOf(part)!;
  const acknowledged = await Promise.all([cashier!.notifyOfRefund(), cashier!.notifyOfRefund()]);
  expect(acknowledged, `${payer.name} is acknowledged`).toEqual([true, true]);
}

async function idOf({ school }: World, { refundId, purchase }: RefundPart) {
  const parts = school.db.selectFrom('refundParts').select('id').where('refundId', '=', refundId);
  return (await parts.where('rechargeId', '=', purchase.id).executeTakeFirstOrThrow()).id;
}

export const REFUND_ACTS = {
  async askRefund(world, choose) {
    const { money } = world;
    const waiting = partsThatAre(world, 'asked').map(({ purchase }) => purchase.family);
    const family = choose(world.families.filter((each) => !waiting.includes(each)));
    const { done } = await actAsFamily(world, choose, family, {
      call: 'POST /refund',
      input: { totals: [] },
      confirm: ({ totals }) => (totals.length > 0 ? { totals } : undefined),
      whyStale: ({ totals }) => (totals.length > 0 ? 'REFUND_QUOTE_CHANGED' : 'NOTHING_TO_REFUND'),
    });
    if (!done) return false;

    const totals: Record<string, number> = {};
    for (const { rechargeId, amount, currency, lessons, lapsingLessons } of done.preview.parts) {
      const purchase = money.purchases.find(({ id }) => id === rechargeId)!;
      const cents = Math.floor((purchase.cents * hundredths(lessons)) / purchase.paidCredit);
      expect([hundredths(amount), currency], 'A refund is at the price paid').toEqual([cents, purchase.currency]);
      const credit = hundredths(lessons + lapsingLessons);
      money.parts.push({ refundId: done.data.id, purchase, cents, credit, state: 'asked' });
      totals[currency] = (totals[currency] ?? 0) + cents;
    }
    const asked = Object.fromEntries(done.data.totals.map(({ amount, currency }) => [currency, hundredths(amount)]));
    expect(asked, 'A refund has a total for each currency').toEqual(totals);
    return true;
  },

  /** The owner declines it, or the parent takes it back. */
  async dropRefund(world, choose) {
    const { refundId, purchase } = choose(partsThatAre(world, 'asked'));
    if (choose([true, false])) await world.owner.call('PUT /console/refund/decline', { refundId, reason: 'No' });
    else await purchase.family.call('PUT /refund/withdraw', { id: refundId });
    world.money.parts = world.money.parts.filter((part) => part.refundId !== refundId);
    return true;
  },

  async approveRefund(world, choose) {
    const { refundId } = choose(partsThatAre(world, 'asked'));
    await Promise.all([1, 2].map(() => world.owner.call('PUT /console/refund/approve', { refundId })));
    const parts = world.money.parts.filter((part) => part.refundId === refundId);
    return send(world, choose, parts);
  },

  /** The provider settles a pending part, or staff send a failed one again, or pay it by hand. */
  async finishRefund(world, choose) {
    const part = choose(partsThatAre(world, 'pending', 'failed', 'toPayByHand'));
    if (part.state === 'pending') {
      checkoutOf(part)!.cashier!.finishRefunds();
      const sent = world.money.parts.filter(({ purchase }) => purchase === part.purchase);
      for (const each of sent) if (each.state === 'pending') each.state = 'settled';
      // With no notification, the timer finds out.
      if (sent.length > 1 || choose([false, true])) return true;
      await notifyOfRefund(part);
      // Alipay's notification does not say which attempt it is about, so after a retry the timer must find out too.
      if (!part.isRetried || checkoutOf(part)!.payer.provider !== 'ALIPAY') part.state = 'paid';
      return true;
    }

    const partId = await idOf(world, part);
    if (part.state === 'failed' && choose([true, true, false])) {
      await Promise.all([1, 2].map(() => world.owner.call('PUT /console/refund/retry', { partId })));
      part.isRetried = true;
      return send(world, choose, [part]);
    }
    await Promise.all([1, 2].map(() => world.owner.call('PUT /console/refund/recordPaid', { partId, note: 'Sent' })));
    Object.assign(part, { state: 'paid', isPaidByHand: true });
    return true;
  },

  async notifyOfRefundLate(world, choose) {
    const underWay = partsThatAre(world, 'pending', 'settled').map(({ purchase }) => purchase);
    const paid = partsThatAre(world, 'paid');
    const part = choose(paid.filter(({ isPaidByHand, purchase }) => !isPaidByHand && !underWay.includes(purchase)));
    await notifyOfRefund(part);
    return world.tally.count(`${checkoutOf(part)!.payer.name}: refund notified late`);
  },
} satisfies Record<string, Act>;
