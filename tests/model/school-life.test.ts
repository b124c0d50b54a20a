import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import { fakeStripe } from '../support/fakes/stripe.ts';
import { prepareSchool } from '../support/school.ts';
import { chooser, NothingToChoose } from './choices.ts';
import { MONEY_ACTS } from './money-acts.ts';
import { expectPromisesKept } from './promises.ts';
import { TIMETABLE_ACTS } from './timetable-acts.ts';
import { foundWorld, type World } from './world.ts';

const STEPS_PER_LIFE = 250;
const STEPS = Number(process.env.MODEL_STEPS ?? (inject('isLongRun') ? 100_000 : 750));
const SEED = Number(process.env.MODEL_SEED ?? 1);

const ACTS = { ...TIMETABLE_ACTS, ...MONEY_ACTS };
type Name = keyof typeof ACTS;
const WEIGHTS: Partial<Record<Name, number>> = {
  book: 8,
  checkOut: 6,
  wait: 6,
  record: 4,
  changeEnrollment: 3,
  move: 3,
  cancelTwice: 3,
  toggleSlot: 2,
};

/** A life lasts about two months, so each of these crosses the clock changes of America, Europe and Australia. */
const OPENINGS = ['2027-02-22T03:00:00Z', '2027-09-23T15:00:00Z'];

const step = fc.record({
  name: fc.constantFrom(...(Object.keys(ACTS) as Name[]).flatMap((name) => Array<Name>(WEIGHTS[name] ?? 1).fill(name))),
  numbers: fc.array(fc.nat(5039), { minLength: 6, maxLength: 6 }),
});

async function live(opening: string, play: (world: World) => Promise<void>) {
  const stripe = await fakeStripe();
  const school = prepareSchool({ env: stripe.env });
  await school.open();
  try {
    await play(await foundWorld(school, stripe, opening));
  } finally {
    await school.close();
    stripe.close();
  }
}

test(`${STEPS} steps of random school life keep every promise`, { timeout: 0 }, async () => {
  const accepted = new Set<string>();
  const life = fc.array(step, { minLength: STEPS_PER_LIFE, maxLength: STEPS_PER_LIFE });
  const property = fc.asyncProperty(fc.constantFrom(...OPENINGS), life, (opening, steps) =>
    live(opening, async (world) => {
      for (const [index, { name, numbers }] of steps.entries()) {
        try {
          if (await ACTS[name](world, chooser(numbers))) accepted.add(name);
        } catch (error) {
          if (!(error instanceof NothingToChoose)) throw new Error(`Step ${index}, ${name}, failed.`, { cause: error });
        }
        await expectPromisesKept(world).catch((cause) => {
          throw new Error(`Step ${index}, ${name}, at ${world.now.toISOString()}: ${JSON.stringify(cause.actual)}`, {
            cause,
          });
        });
      }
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
  expect([...accepted].sort()).toEqual(Object.keys(ACTS).sort());
});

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
