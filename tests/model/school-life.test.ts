// Random school life, through the API.
import { expect, inject, test } from 'vitest';
import { PREVIEWS } from '../../src/contract/previews.ts';
import { chooser, deal, deckOf, MANY_LIVES, playLives, seedsIn, STEPS_PER_LIFE } from '../support/lives.ts';
import { CHECKOUT_EVENTS } from './checkout-acts.ts';
import { ACTS, live, OPENINGS, play } from './life.ts';
import { PAY_EVENTS, Payroll } from './payroll.ts';
import { byAnybody } from './previewed.ts';
import { expectPromisesKept } from './promises.ts';
import { REFUND_EVENTS } from './refund-acts.ts';
import type { World } from './world.ts';

const isLongRun = inject('isLongRun');
const SEEDS = seedsIn('MODEL_SEEDS', isLongRun ? '1-400' : '1-3');
const STEPS_PER_PAYROLL = 8;

const DECK = deckOf(ACTS, {
  ...{ book: 12, wait: 10, record: 5, changeEnrollment: 4, move: 3, toggleSlot: 3, cancelTwice: 3, waive: 3 },
  ...{ bookExtraTwice: 3, takeLeave: 2, undoLeave: 2, takeTimeOffWithSubstitutes: 2 },
  ...{ handOver: 3, changeGroup: 2, moveChild: 2, joinWaitlist: 4, takeOffer: 2 },
  ...{ checkOut: 9, payLate: 2, payDirectly: 2, confirmClaim: 2, askRefund: 2, approveRefund: 2, finishRefund: 2 },
});

const PROVIDERS = ['Stripe', 'WeChat Pay', 'Alipay'];
const ofEachProvider = (events: string[]) => PROVIDERS.flatMap((name) => events.map((event) => `${name}: ${event}`));

/** A few lives may miss these, so `short-stories.test.ts` plays them. */
const RARE = [
  ...['PUT /enrollment/restart', 'PUT /enrollment/recreate', 'recreate', 'a stale preview'],
  ...['leaveWaitlist', 'freeAwaitedTime', 'takeOffer'],
  ...['payAfterClosing', 'claimLate', 'dropClaim', 'dropRefund', 'notifyOfRefundLate'],
];
const COMMON = [
  ...[...Object.keys(ACTS), ...Object.keys(PREVIEWS).map(byAnybody), 'a refused preview'],
  ...[...PAY_EVENTS, ...ofEachProvider(['paid'])],
].filter((name) => !RARE.includes(name));
const EVERYTHING = [
  ...[...COMMON, ...RARE, ...ofEachProvider([...CHECKOUT_EVENTS, ...REFUND_EVENTS])],
  ...['a payment', 'a claim', 'a refund'].map((what) => `${what} in a former currency`),
];

/** Lets a wait or any other act come between a preview and its act, but not between that one's own. */
function allowInterruptions(world: World) {
  world.interrupt = async (choose) => {
    world.interrupt = async () => false;
    // What the interrupted step has done so far must not be taken for part of the interruption.
    await expectPromisesKept(world);
    const name = choose([true, false, false]) ? 'wait' : choose(DECK);
    await play(world, name, choose).catch((cause) => {
      throw new Error(`The interruption, ${name}, failed.`, { cause });
    });
    allowInterruptions(world);
    return true;
  };
}

async function playSteps(world: World, seed: number) {
  allowInterruptions(world);
  const payroll = new Payroll(world);
  // The first check also notes the coupons that the families begin with.
  await expectPromisesKept(world);
  for (const [index, { name, numbers }] of deal(seed, DECK).entries()) {
    try {
      await play(world, name, chooser(numbers));
      if (index % STEPS_PER_PAYROLL === 0) await payroll.act(chooser(numbers.toReversed()));
    } catch (cause) {
      throw new Error(`Step ${index}, ${name}, failed at ${world.now.toISOString()}.`, { cause });
    }
  }
  await payroll.expectEachSlotPaidOnce();
}

test(
  `${SEEDS.all.length * STEPS_PER_LIFE} steps of random school life keep every promise`,
  { timeout: 0 },
  async () => {
    const counted = await playLives(SEEDS, { isReported: isLongRun }, (seed, tally) =>
      live((world) => playSteps(world, seed), { opening: OPENINGS[seed % OPENINGS.length], tally }),
    );
    // The usual three seeds are known to do all that is common. A few others, as in a replay, need not.
    if (!isLongRun && SEEDS.isUsual) expect(counted.neverSucceeded(COMMON)).toEqual([]);
    if (SEEDS.all.length >= MANY_LIVES) expect(counted.neverSucceeded(EVERYTHING)).toEqual([]);
  },
);
