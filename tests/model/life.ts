// One life: a new school with its providers' fakes, and a step in it.
import { fakeAlipay } from '../support/fakes/alipay.ts';
import { fakeStripe } from '../support/fakes/stripe.ts';
import { fakeWeChatPay } from '../support/fakes/wechat-pay.ts';
import { NothingToChoose, Tally, type Choose } from '../support/lives.ts';
import { alipayPayer } from '../support/payers/alipay.ts';
import { stripePayer } from '../support/payers/stripe.ts';
import { weChatPayer } from '../support/payers/wechat-pay.ts';
import { prepareSchool } from '../support/school.ts';
import { CHECKOUT_ACTS } from './checkout-acts.ts';
import { DIRECT_ACTS } from './direct-acts.ts';
import { GROUP_ACTS } from './group-acts.ts';
import { HANDOVER_ACTS } from './handover-acts.ts';
import { MONEY_ACTS } from './money-acts.ts';
import { expectPromisesKept } from './promises.ts';
import { REFUND_ACTS } from './refund-acts.ts';
import { TIMETABLE_ACTS } from './timetable-acts.ts';
import { WAITLIST_ACTS } from './waitlists.ts';
import { foundWorld, type World } from './world.ts';

export const ACTS = {
  ...{ ...TIMETABLE_ACTS, ...GROUP_ACTS, ...HANDOVER_ACTS, ...WAITLIST_ACTS },
  ...{ ...CHECKOUT_ACTS, ...DIRECT_ACTS, ...REFUND_ACTS, ...MONEY_ACTS },
};

/** A life lasts about two months, so each of these crosses the clock changes of America, Europe and Australia. */
export const OPENINGS = ['2027-02-22T03:00:00Z', '2027-09-23T15:00:00Z'] as const;

export async function live(
  story: (world: World) => Promise<void>,
  { opening = OPENINGS[0], tally = new Tally() }: { opening?: string; tally?: Tally } = {},
) {
  const stripe = await fakeStripe();
  const payers: World['payers'] = [
    stripePayer(stripe),
    weChatPayer(await fakeWeChatPay()),
    alipayPayer(await fakeAlipay()),
  ];
  const school = prepareSchool({ env: Object.assign({}, ...payers.map(({ env }) => env)) });
  await school.open();
  try {
    await story(await foundWorld(school, { stripe, payers }, opening, tally));
  } finally {
    await school.close();
    for (const payer of payers) payer.close();
  }
}

/** True if the school accepted the act. */
export async function play(world: World, name: keyof typeof ACTS, choose: Choose) {
  const isAccepted = await ACTS[name](world, choose).catch((error) => {
    if (error instanceof NothingToChoose) return false;
    throw error;
  });
  await expectPromisesKept(world);
  return world.tally.count(name, isAccepted);
}
