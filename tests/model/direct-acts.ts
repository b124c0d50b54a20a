// Paying the school directly. A claim may wait for weeks, over a change of currency too, and credits nothing till then.
import { expect } from 'vitest';
import { chooseOrder, openCheckout } from './checkout-acts.ts';
import { answerTo, type Act } from './choices.ts';
import type { Purchase } from './counted-money.ts';
import { previewAndAct } from './previewed.ts';
import type { World } from './world.ts';

const MAX_WAITING = 3;

const claimsThatAre = ({ money }: World, wanted: 'unclaimed' | 'waiting') =>
  [...money.claims].flatMap(([order, state]) => (state === wanted ? order : []));

async function claimTwice(world: World, order: Purchase) {
  const { id, family } = order;
  const isFull = claimsThatAre(world, 'waiting').filter((other) => other.family === family).length >= MAX_WAITING;
  for (const { code } of await Promise.all([1, 2].map(() => answerTo(family, 'PUT /recharge/claim', { id }))))
    expect(code).toBe(isFull ? 'TOO_MANY_CLAIMS' : undefined);
  if (!isFull) world.money.claims.set(order, 'waiting');
  return !isFull;
}

export const DIRECT_ACTS = {
  async payDirectly(world, choose) {
    const family = choose(world.families);
    const { order, worth } = await chooseOrder(world, choose);
    const opened = await openCheckout(world, family, { ...order, provider: 'DIRECT' });
    if (!opened) return false;
    const purchase = { ...worth, id: opened.id, family };
    world.money.claims.set(purchase, 'unclaimed');
    return choose([true, true, true, false]) ? claimTwice(world, purchase) : true;
  },

  /** Its checkout may have expired or been replaced, and it keeps its price. */
  claimLate: async (world, choose) => claimTwice(world, choose(claimsThatAre(world, 'unclaimed'))),

  /** Lessons follow the money that arrived, rounded down, and the gift never grows. */
  async confirmClaim(world, choose) {
    const { money } = world;
    const order = choose(claimsThatAre(world, 'waiting'));
    const cents = Math.floor(order.cents * choose([1, 1, 0.625, 1.2]));
    // An act that comes between the preview and the confirmation must not take this claim too.
    money.claims.delete(order);
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'PUT /console/family/claim/confirm',
      input: { familyId: order.family.id, rechargeId: order.id, amount: cents / 100 },
      parentId: order.family.id,
      isDoubled: true,
    });
    if (!done) {
      money.claims.set(order, 'waiting');
      return false;
    }
    const share = (credit: number) => Math.floor((credit * cents) / order.cents);
    const [paidCredit, gift] = [share(order.paidCredit), order.credit - order.paidCredit];
    const credit = paidCredit + Math.min(gift, share(gift));
    money.payments.push({ ...order, cents, paidCredit, credit, isVoided: false });
    return order.currency === money.currency || world.tally.count('a claim in a former currency');
  },

  /** Staff decline it for good, or the parent takes it back and may make it again. */
  async dropClaim(world, choose) {
    const order = choose(claimsThatAre(world, 'waiting'));
    const { id, family } = order;
    if (choose([true, false])) {
      await family.call('PUT /recharge/claim/withdraw', { id });
      world.money.claims.set(order, 'unclaimed');
      return true;
    }
    const decision = { familyId: family.id, rechargeId: id, reason: 'Not found' };
    await world.owner.call('PUT /console/family/claim/decline', decision);
    return world.money.claims.delete(order);
  },
} satisfies Record<string, Act>;
