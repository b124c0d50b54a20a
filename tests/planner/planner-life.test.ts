// Random school life on the pure planner, with no database and no server.
import { expect, inject, test } from 'vitest';
import { chooser, deal, deckOf, MANY_LIVES, playLives, seedsIn, STEPS_PER_LIFE } from '../support/lives.ts';
import { ACTS } from './acts.ts';
import { play } from './life.ts';
import { DAY, HOUR, School } from './school.ts';

const isLongRun = inject('isLongRun');
const SEEDS = seedsIn('PLANNER_SEEDS', isLongRun ? '1-4000' : '1-4');

const DECK = deckOf(ACTS, {
  ...{ book: 8, wait: 8, addCredit: 5, toggleSlot: 4, record: 4, move: 3, cancelLesson: 3, handOver: 3 },
  ...{ bookExtra: 2, makeUp: 2, restart: 2, takeLeave: 2, undoLeave: 2, removeTimeOff: 2 },
});

/** A life lasts about two months, so one that opens soon after these crosses changes of the clocks. */
const SEASONS = ['2027-02-10T00:00Z', '2027-09-10T00:00Z'];
const openingOf = (seed: number) => new Date(Date.parse(SEASONS[seed % 2]!) + ((seed * 37 * HOUR) % (30 * DAY)));

test(`${SEEDS.all.length * STEPS_PER_LIFE} steps on the pure planner keep every promise`, { timeout: 0 }, async () => {
  const tally = await playLives(SEEDS, { isReported: isLongRun }, (seed, counts) => {
    const school = new School(openingOf(seed));
    for (const [index, { name, numbers }] of deal(seed, DECK).entries()) {
      try {
        counts.count(name, play(school, name, chooser(numbers)));
      } catch (cause) {
        throw new Error(`Step ${index}, ${name}, failed at ${school.now.toISOString()}.`, { cause });
      }
    }
  });
  // A few other lives, as in a replay, need not do everything.
  if (SEEDS.isUsual || SEEDS.all.length >= MANY_LIVES) expect(tally.neverSucceeded(Object.keys(ACTS))).toEqual([]);
});
