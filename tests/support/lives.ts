// What the two tests of random life share: seeds, choices, and the count of what was played.
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { inspect } from 'node:util';
import fc from 'fast-check';

export const STEPS_PER_LIFE = 250;
/** So many that even the rarest act must have succeeded. */
export const MANY_LIVES = 40;
const NUMBERS_PER_STEP = 23;
/** One less than 7!, so that a choice among up to ten items is fair. */
const MAX_NUMBER = 5039;
const PROGRESS_LINES = 20;

/** Takes one of the items, by the step's next random number. With none to take, the step does nothing. */
export type Choose = <Item>(items: readonly Item[]) => Item;

export class NothingToChoose extends Error {}

export function chooser(numbers: number[]): Choose {
  let used = 0;
  return (items) => {
    if (items.length === 0) throw new NothingToChoose();
    return items[numbers[used++ % numbers.length]! % items.length]!;
  };
}

/** One card for each act, or as many as its weight. */
export function deckOf<Name extends string>(acts: Record<Name, unknown>, weights: Partial<Record<Name, number>>) {
  return (Object.keys(acts) as Name[]).flatMap((name) => Array<Name>(weights[name] ?? 1).fill(name));
}

/** A life's steps. They are dealt from shuffled decks, so that every life tries every act. */
export function deal<Name>(seed: number, deck: Name[]) {
  const exactly = (length: number) => ({ minLength: length, maxLength: length });
  const life = fc.tuple(
    fc.array(fc.shuffledSubarray(deck, exactly(deck.length)), exactly(Math.ceil(STEPS_PER_LIFE / deck.length))),
    fc.array(fc.array(fc.nat(MAX_NUMBER), exactly(NUMBERS_PER_STEP)), exactly(STEPS_PER_LIFE)),
  );
  const [decks, numbers] = fc.sample(life, { seed, numRuns: 1, unbiased: true })[0]!;
  return decks
    .flat()
    .slice(0, STEPS_PER_LIFE)
    .map((name, index) => ({ name, numbers: numbers[index]! }));
}

/** The seeds that a variable names, as `7` or `1-400`. */
export function seedsIn(variable: string, usual: string) {
  const range = process.env[variable] ?? usual;
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
  const count = Number(last) - Number(first) + 1;
  if (!(count > 0)) throw new Error(`${variable} must be a seed or a range, such as 7 or 1-400. It is "${range}".`);
  const all = Array.from({ length: count }, (_, index) => Number(first) + index);
  return { variable, range, all, isUsual: range === usual };
}

/** How often each act was tried and succeeded, and how often each other thing of note happened. */
export class Tally {
  readonly #counts = new Map<string, { tried: number; succeeded: number }>();

  /** Returns `hasSucceeded`. */
  count(name: string, hasSucceeded = true) {
    const { tried = 0, succeeded = 0 } = this.#counts.get(name) ?? {};
    this.#counts.set(name, { tried: tried + 1, succeeded: succeeded + Number(hasSucceeded) });
    return hasSucceeded;
  }

  neverSucceeded(names: string[]) {
    return names.filter((name) => !this.#counts.get(name)?.succeeded);
  }

  toString() {
    const lines = [...this.#counts].sort(([one], [other]) => one.localeCompare(other, 'en'));
    return lines
      .map(([name, { tried, succeeded }]) => `${`${succeeded} of ${tried}`.padStart(18)}  ${name}`)
      .join('\n');
  }
}

/** One life for each seed. A life that fails stops no other, and the first failure is thrown at the end. */
export async function playLives(
  { variable, range, all }: ReturnType<typeof seedsIn>,
  { isReported }: { isReported: boolean },
  live: (seed: number, tally: Tally) => unknown,
) {
  const tally = new Tally();
  const failures: Error[] = [];
  const began = performance.now();
  const summary = (seeds: string, lives: number) =>
    `${variable}=${seeds}: ${((lives - failures.length) * STEPS_PER_LIFE).toLocaleString('en')} steps kept every promise` +
    ` in ${Math.round((performance.now() - began) / 1000)} s. Lives that failed: ${failures.length} of ${lives}.`;

  for (const [index, seed] of all.entries()) {
    try {
      await live(seed, tally);
    } catch (cause) {
      failures.push(new Error(`Replay this life with ${variable}=${seed}`, { cause }));
      if (isReported) console.log(inspect(failures.at(-1), { depth: 8 }));
    }
    const isMilestone = (index + 1) % Math.ceil(all.length / PROGRESS_LINES) === 0 && seed !== all.at(-1);
    if (isReported && isMilestone) console.log(summary(`${all[0]}-${seed}`, index + 1));
    // A life on the pure planner waits for nothing, and would keep the worker from answering Vitest.
    await yieldTurn();
  }
  if (isReported) console.log(`${tally.toString()}\n\n${summary(range, all.length)}`);
  if (failures[0]) throw failures[0];
  return tally;
}
