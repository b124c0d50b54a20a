import { logInAs } from '../support/console.ts';
import { attempt, HOUR, hundredths, type Act } from './choices.ts';
import type { World } from './world.ts';

async function runJobs(world: World) {
  await world.school.runJobs();
  for (const checkout of world.checkouts) checkout.isHeard = checkout.isPaid;
}

async function tell({ stripe }: World, checkout: World['checkouts'][number], way: 'webhook' | 'webhooks' | 'refresh') {
  const webhook = () => stripe.send('checkout.session.completed', stripe.objectOf(stripe.sessionOf(checkout.id)));
  const refresh = () => checkout.family.call('GET /recharge/findById', { id: checkout.id });
  await Promise.all(
    { webhook: [webhook], webhooks: [webhook, webhook, refresh], refresh: [refresh] }[way].map((send) => send()),
  );
  checkout.isHeard = true;
}

export const MONEY_ACTS = {
  async checkOut(world, choose) {
    const family = choose(world.families);
    const [coupon] = await family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId: world.cardId });
    const { credit, cents, ...order } = choose([
      { amount: 50, credit: 200, cents: 5000 },
      { amount: 137.77, credit: 551, cents: 13_777 },
      {
        rechargeCardId: world.cardId,
        acquiredCouponId: coupon?.id,
        credit: 500,
        cents: 10_000 - hundredths(coupon?.couponValue ?? 0),
      },
    ]);
    const opened = await attempt(family, 'POST /recharge/checkout/user', { parentEmail: family.email, ...order });
    // A new checkout first asks about the last.
    for (const earlier of world.checkouts) if (earlier.family === family) earlier.isHeard = earlier.isPaid;
    if (!opened) return false;

    const checkout = { id: opened.data.id, family, credit, cents, isPaid: false, isHeard: false };
    world.checkouts.push(checkout);
    const next = choose(['webhook', 'webhook', 'webhooks', 'refresh', 'silence', 'dither'] as const);
    if (next !== 'dither') checkout.isPaid = world.stripe.pay(world.stripe.sessionOf(checkout.id));
    if (next !== 'dither' && next !== 'silence') await tell(world, checkout, next);
    return true;
  },

  async payLate(world, choose) {
    const checkout = choose(world.checkouts.filter(({ isPaid }) => !isPaid).slice(-3));
    return (checkout.isPaid = world.stripe.pay(world.stripe.sessionOf(checkout.id)));
  },

  async tellAgain(world, choose) {
    await tell(world, choose(world.checkouts.filter(({ isPaid }) => isPaid)), choose(['webhook', 'webhooks']));
    return true;
  },

  async askRefund(world, choose) {
    const family = choose(world.families);
    const { totals, parts } = await family.call('GET /refund/quote');
    const asked = totals.length > 0 && (await attempt(family, 'POST /refund', { totals }));
    if (!asked || world.refunds.has(asked.data.id)) return false;
    const credit = parts.reduce((sum, part) => sum + hundredths(part.lessons + part.lapsingLessons), 0);
    world.refunds.set(asked.data.id, {
      parentId: family.id,
      credit,
      cents: hundredths(totals[0]!.amount),
      isApproved: false,
    });
    return true;
  },

  async decideRefund(world, choose) {
    const [refundId, refund] = choose([...world.refunds].filter(([, { isApproved }]) => !isApproved));
    if (choose([true, false])) {
      await world.owner.call('PUT /console/refund/decline', { refundId, reason: 'No' });
      return world.refunds.delete(refundId);
    }
    await Promise.all([1, 2].map(() => world.owner.call('PUT /console/refund/approve', { refundId })));
    await Promise.all([runJobs(world), runJobs(world)]);
    return (refund.isApproved = true);
  },

  async wait(world, choose) {
    world.now = new Date(world.now.getTime() + choose([0.2, 3, 11, 20, 30, 50, 70, 200]) * HOUR);
    world.school.setClock(world.now.toISOString());
    await runJobs(world);
    for (const family of world.families) await family.renew();
    if (await world.owner.refusal('GET /console/me')) world.owner = await logInAs(world.school, 'OWNER');
    return true;
  },
} satisfies Record<string, Act>;
