import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import type { Preview, TeachingTimeSlots } from '../../src/contract/api.ts';
import { PREVIEWS } from '../../src/contract/previews.ts';
import type { Answer } from '../support/client.ts';
import { fakeStripe } from '../support/fakes/stripe.ts';
import { prepareSchool } from '../support/school.ts';
import { booksFaults } from './books.ts';
import { chooser, NothingToChoose, type Choose } from './choices.ts';
import { GROUP_ACTS } from './group-acts.ts';
import { HANDOVER_ACTS } from './handover-acts.ts';
import { MONEY_ACTS } from './money-acts.ts';
import { Payroll } from './payroll.ts';
import { actAsFamily } from './previewed.ts';
import { expectPromisesKept } from './promises.ts';
import { statementFaults } from './statements.ts';
import { TIMETABLE_ACTS } from './timetable-acts.ts';
import { WAITLIST_ACTS } from './waitlists.ts';
import { foundWorld, type World } from './world.ts';

const STEPS_PER_LIFE = 250;
const STEPS_PER_PAYROLL = 8;
const STEPS = Number(process.env.MODEL_STEPS ?? (inject('isLongRun') ? 100_000 : 750));
const SEED = Number(process.env.MODEL_SEED ?? 1);

const ACTS = { ...TIMETABLE_ACTS, ...GROUP_ACTS, ...HANDOVER_ACTS, ...MONEY_ACTS, ...WAITLIST_ACTS };
type Name = keyof typeof ACTS;
const WEIGHTS: Partial<Record<Name, number>> = {
  book: 8,
  checkOut: 6,
  wait: 6,
  record: 4,
  changeEnrollment: 3,
  move: 3,
  bookExtraTwice: 2,
  waive: 3,
  cancelTwice: 3,
  toggleSlot: 3,
  joinWaitlist: 3,
  takeOffer: 2,
  handOver: 3,
  takeLeave: 2,
  undoLeave: 2,
  payLate: 2,
  changeGroup: 2,
  moveChild: 2,
  takeTimeOffWithSubstitutes: 2,
};

/** A life lasts about two months, so each of these crosses the clock changes of America, Europe and Australia. */
const OPENINGS = ['2027-02-22T03:00:00Z', '2027-09-23T15:00:00Z'];

/** A short run of random steps may miss these, so a test of their own plays them. */
const TOO_RARE = ['PUT /enrollment/restart', 'PLAN_CHANGED'];

const DECK = (Object.keys(ACTS) as Name[]).flatMap((name) => Array<Name>(WEIGHTS[name] ?? 1).fill(name));

const step = fc.record({
  name: fc.constantFrom(...DECK),
  numbers: fc.array(fc.nat(5039), { minLength: 23, maxLength: 23 }),
});

async function live(opening: string, story: (world: World) => Promise<void>) {
  const stripe = await fakeStripe();
  const school = prepareSchool({ env: stripe.env });
  await school.open();
  try {
    await story(await foundWorld(school, stripe, opening));
  } finally {
    await school.close();
    stripe.close();
  }
}

/** Staff make a parent's calls under another path. */
const byAnybody = (call: string) => call.replace('/console/family', '');

/** True if the school accepted the act. */
async function play(world: World, name: Name, choose: Choose) {
  const isAccepted = await ACTS[name](world, choose).catch((error) => {
    if (error instanceof NothingToChoose) return false;
    throw error;
  });
  await expectPromisesKept(world);
  return isAccepted;
}

/** Lets a wait or any other act come between a preview and its act, but not between that one's own. */
function allowInterruptions(world: World) {
  world.interrupt = async (choose) => {
    world.interrupt = async () => false;
    const name = choose([true, false, false]) ? 'wait' : choose(DECK);
    await play(world, name, choose).catch((cause) => {
      throw new Error(`The interruption, ${name}, failed.`, { cause });
    });
    allowInterruptions(world);
    return true;
  };
}

test(`${STEPS} steps of random school life keep every promise`, { timeout: 0 }, async () => {
  const accepted = new Set<string>();
  const life = fc.array(step, { minLength: STEPS_PER_LIFE, maxLength: STEPS_PER_LIFE });
  const property = fc.asyncProperty(fc.constantFrom(...OPENINGS), life, (opening, steps) =>
    live(opening, async (world) => {
      allowInterruptions(world);
      const payroll = new Payroll(world);
      for (const [index, { name, numbers }] of steps.entries()) {
        const isAccepted = await play(world, name, chooser(numbers)).catch((cause) => {
          throw new Error(`Step ${index}, ${name}, failed at ${world.now.toISOString()}.`, { cause });
        });
        if (isAccepted) accepted.add(name);
        if (index % STEPS_PER_PAYROLL === 0) await payroll.act(chooser(numbers.toReversed()));
      }
      await payroll.expectEachSlotPaidOnce();
      if (payroll.hasPaid) accepted.add('a paid lesson');
      for (const each of world.seen) accepted.add(byAnybody(each));
    }),
  );

  await fc.assert(property, {
    ...{ seed: SEED, path: process.env.MODEL_PATH ?? '', numRuns: Math.ceil(STEPS / STEPS_PER_LIFE), unbiased: true },
    // Shrinking would replay whole lives for hours. The step's number, and the path that replays it, say enough.
    endOnFailure: true,
    reporter({ failed, errorInstance, counterexamplePath }) {
      if (failed)
        throw new Error(`Replay with MODEL_SEED=${SEED} MODEL_PATH=${counterexamplePath}`, { cause: errorInstance });
    },
  });
  const common = Object.keys(ACTS).filter((name) => !(name in WAITLIST_ACTS));
  const wanted = [...common, ...Object.keys(PREVIEWS).map(byAnybody), 'a refused preview'];
  wanted.push('a paid lesson');
  expect(wanted.filter((each) => !accepted.has(each) && !TOO_RARE.includes(each))).toEqual([]);
});

test('a restart, and an act whose preview has gone stale, keep every promise', () =>
  live(OPENINGS[0]!, async (world) => {
    for (const name of ['checkOut', 'book'] as const) expect(await play(world, name, chooser([0]))).toBe(true);
    const family = world.families[0]!;
    const input = { id: (await family.call('POST /enrollment/list')).objects[0]!.id };
    for (const call of ['PUT /enrollment/suspend', 'PUT /enrollment/restart'] as const) {
      await actAsFamily(world, chooser([0]), family, { call, input });
      await expectPromisesKept(world);
    }
    // With these choices, the longest wait comes between the preview and its act.
    world.interrupt = () => play(world, 'wait', chooser([7]));
    await actAsFamily(world, chooser([3]), family, { call: 'PUT /enrollment/suspend', input });
    await expectPromisesKept(world);
    expect([...world.seen]).toEqual(expect.arrayContaining(TOO_RARE));
  }));

test.each([
  [
    'a lost lesson',
    'is not booked',
    (world: World) =>
      sql`delete from arrangements; delete from meetings where group_id is null; update credit_accounts set held = 0`.execute(
        world.school.db,
      ),
  ],
  [
    'a doubled credit',
    'an account is',
    (world: World) => world.school.db.updateTable('creditAccounts').set({ recharged: 9900 }).execute(),
  ],
])('control: %s is noticed', (_name, fault, sabotage) =>
  live(OPENINGS[0]!, async (world) => {
    for (const act of [ACTS.checkOut, ACTS.book]) expect(await act(world, chooser([0]))).toBe(true);
    await expectPromisesKept(world);
    await sabotage(world);
    await expect(expectPromisesKept(world)).rejects.toMatchObject({
      actual: expect.arrayContaining([expect.stringContaining(fault)]),
    });
  }),
);

// Each needs another to have come first, which a short run of random steps may not bring about.
test('joining a waiting list, leaving it and taking an offer keep every promise', () =>
  live(OPENINGS[0]!, async (world) => {
    for (const name of ['checkOut', 'book'] as const) expect(await play(world, name, chooser([0]))).toBe(true);
    for (const family of [1, 2, 3]) expect(await play(world, 'joinWaitlist', chooser([family, 0, 0, 0]))).toBe(true);
    for (const name of ['freeAwaitedTime', 'leaveWaitlist', 'takeOffer'] as const)
      expect(await play(world, name, chooser([0])), name).toBe(true);
  }));

test('control: a freed time that is not held for the first in line is noticed', () =>
  live(OPENINGS[0]!, async (world) => {
    for (const name of ['checkOut', 'book'] as const) expect(await play(world, name, chooser([0]))).toBe(true);
    expect(await play(world, 'joinWaitlist', chooser([1, 0, 0, 0]))).toBe(true);
    await sql`delete from weekly_times where group_id is null`.execute(world.school.db);
    await expect(expectPromisesKept(world)).rejects.toMatchObject({
      actual: expect.arrayContaining([expect.stringContaining('not held for the first in line')]),
    });
  }));

/** Has the first family's answers to one call tampered with on the way. */
function tamper({ families: [family] }: World, call: string, alter: (answer: Answer<never>) => unknown) {
  const send = family!.send.bind(family);
  family!.send = async (sent, input) => {
    const answer = await send(sent, input);
    if (sent === call) await alter(answer as Answer<never>);
    return answer;
  };
}

test.each<[string, string, string, (answer: Answer<never>, world: World) => unknown]>([
  [
    'a preview that leaves out a lesson',
    'does what its preview said',
    'POST /enrollment/start/preview',
    ({ data }: Answer<Preview>) => data.booked.pop(),
  ],
  [
    'a preview that writes',
    'writes nothing',
    'POST /enrollment/start/preview',
    (_answer, { school }) => school.db.updateTable('parents').set({ nickname: 'Other' }).execute(),
  ],
  [
    'a refusal that the act does not repeat',
    'answers as its preview foretold',
    'POST /enrollment/start/preview',
    (answer) => Object.assign(answer, { success: false, code: 'NO_SLOT' }),
  ],
  [
    'a grid that hides a free slot',
    'The grid said',
    'GET /teachingTimeSlots/findById',
    ({ data }: Answer<TeachingTimeSlots>) => {
      for (const slot of Object.values(data.timeSlots).flat()) if (slot.status === 'AVAILABLE') slot.status = 'BOOKED';
    },
  ],
])('control: %s is noticed', (_name, fault, call, alter) =>
  live(OPENINGS[0]!, async (world) => {
    await ACTS.checkOut(world, chooser([0]));
    tamper(world, call, (answer) => alter(answer, world));
    await expect(ACTS.book(world, chooser([0]))).rejects.toThrow(fault);
  }),
);

test('control: a history, a receipt, a quote, an inbox and a report that disagree with the books are each noticed', () =>
  live(OPENINGS[0]!, async (world) => {
    for (const act of [ACTS.checkOut, ACTS.adjust]) expect(await act(world, chooser([0]))).toBe(true);
    await expectPromisesKept(world);

    type Rows = Answer<{ objects: Record<string, unknown>[] }>;
    tamper(world, 'POST /recharge/list', ({ data }: Rows) => Object.assign(data.objects[0]!, { lessons: 99 }));
    tamper(world, 'POST /consume/list', ({ data }: Rows) =>
      data.objects.map((row) => Object.assign(row, { lessons: 9 })),
    );
    tamper(world, 'POST /notice/list', ({ data }: Rows) => data.objects.splice(0));
    tamper(world, 'GET /recharge/receipt', ({ data }) => Object.assign(data, { status: 'VOIDED' }));
    tamper(world, 'GET /refund/quote', ({ data }) => Object.assign(data, { parts: [] }));
    for (const act of [ACTS.recordPayment, ACTS.adjust]) expect(await act(world, chooser([0]))).toBe(true);
    world.chargedBack = 1;
    world.readings.get(world.families[0]!.id)!.books.coupons--;

    const faults = (await statementFaults(world)).join('\n');
    for (const fault of [
      ...['Recharge history sums', 'Consumption history is not', 'changed its words', 'the quote accounts'],
      ...[
        'a receipt disagrees',
        'not told of a change',
        'not told of a coupon',
        'not told the reason',
        'the report says',
      ],
    ])
      expect(faults).toContain(fault);
  }));

test('control: books that do not add up, or whose past has changed, are noticed', () =>
  live(OPENINGS[0]!, async (world) => {
    await ACTS.checkOut(world, chooser([0]));
    await ACTS.wait(world, chooser([7]));
    expect(await booksFaults(world)).toEqual([]);
    expect(world.closedMonths.size).toBe(1);

    await sql`update recharges set paid = paid + 1`.execute(world.school.db);
    world.chargedBack = 1;
    const faults = (await booksFaults(world)).join('\n');
    for (const fault of ['do not add up', 'have changed', 'the books say']) expect(faults).toContain(fault);
  }));

test('control: a quote that falls when a gift is taken back is noticed', () =>
  live(OPENINGS[0]!, async (world) => {
    await ACTS.checkOut(world, chooser([0]));
    let amount = 50;
    tamper(world, 'GET /refund/quote', ({ data }) => Object.assign(data, { totals: [{ amount: amount-- }] }));
    await expect(ACTS.giveAndTakeBack(world, chooser([0]))).rejects.toThrow('lowers the quote');
  }));

test('control: a lesson that is paid twice is noticed', () =>
  live(OPENINGS[0]!, async (world) => {
    const payroll = new Payroll(world);
    for (const act of [ACTS.checkOut, ACTS.book]) await act(world, chooser([0]));
    await payroll.act(chooser([0]));
    for (let waits = 0; !(await ACTS.record(world, chooser([0]))) && waits < 9; waits++)
      await ACTS.wait(world, chooser([7]));
    await payroll.expectEachSlotPaidOnce();

    const send = world.owner.send.bind(world.owner);
    world.owner.send = async (call, input) => {
      const answer = await send(call, input);
      const statements = answer.data as unknown[];
      statements.push(...statements);
      return answer;
    };
    await expect(payroll.expectEachSlotPaidOnce()).rejects.toThrow('each slot is paid once');
  }));
