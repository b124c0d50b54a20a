// Each spoils a plan on its way to be stored, as a faulty planner would, to show that the checks can fail.
import { expect, test } from 'vitest';
import { addCredit } from '../../src/server/planner/changes/credit.ts';
import type { Family, Lesson } from '../../src/server/planner/family.ts';
import { plan } from '../../src/server/planner/plan.ts';
import { chooser, deal, deckOf, playLives, seedsIn, Tally } from '../support/lives.ts';
import { faultsOf, play } from './life.ts';
import { HOUR, School } from './school.ts';

/** Lily has a weekly time whose first lesson begins in an hour, and a top-up books another. */
function setUp() {
  const school = new School(new Date('2027-02-10T00:00Z'));
  expect(play(school, 'book', chooser([0]))).toBe(true);
  const { parent, lessons } = school.families[0]!;
  school.now = new Date(lessons[0]!.startsAt.getTime() - HOUR);
  school.plans = [];
  const before = school.read(parent.id);
  school.balances.set(parent.id, before.credit + 100);
  return { school, next: plan(before, addCredit(before, 100)) };
}

const withLast =
  (change: (lesson: Lesson) => Lesson[]) =>
  (family: Family): Partial<Family> => ({
    lessons: [...family.lessons.slice(0, -1), ...change(family.lessons.at(-1)!)],
  });
const withFirst =
  (changes: Partial<Lesson>) =>
  ({ lessons: [first, ...others] }: Family) => ({ lessons: [{ ...first!, ...changes }, ...others] });

test('a plan that is stored as it was made has no fault', () => {
  const { school, next } = setUp();
  school.store(next);
  expect([next.after.lessons.length > next.before.lessons.length, faultsOf(school)]).toEqual([true, []]);
});

test.each<[string, (family: Family) => Partial<Family>]>([
  ['is not booked', withLast(() => [])],
  ['a second plan changes', withLast(() => [])],
  ['is booked twice', withLast((last) => [last, { ...last, id: 'twin' }])],
  ['a child is in two places', withLast((last) => [last, { ...last, id: 'twin', teacherId: 'Grace' }])],
  ['a teacher is in two places', withLast((last) => [last, { ...last, id: 'twin', studentId: 'Max' }])],
  ['over its seats', withLast((last) => [{ ...last, seat: 2 }])],
  ['at the wrong cost', withLast((last) => [{ ...last, cost: 99 }])],
  ['more is booked than the credit', withLast((last) => [{ ...last, cost: 9999 }])],
  ['out of order', withLast((last) => [{ ...last, lessonId: 'stories 1' }])],
  ['past the horizon', withLast((last) => [{ ...last, startsAt: new Date('2028-01-01') }])],
  ['has changed its cost', withFirst({ cost: 1 })],
  ['inside the cutoff is withdrawn', ({ lessons }) => ({ lessons: lessons.slice(1) })],
  ['a preview is not what its plan does', withFirst({ status: 'CANCELED' })],
  ['the balance is', ({ credit }) => ({ credit: credit + 1 })],
  ['has two holders', ({ times }) => ({ times: [...times, { ...times[0]!, id: 'twin' }] })],
  ['do not match its status', ({ times }) => ({ times: [{ ...times[0]!, startsFrom: null }] })],
])('control: "%s" is noticed', (fault, spoil) => {
  const { school, next } = setUp();
  school.store({ ...next, after: { ...next.after, ...spoil(next.after) } });
  expect(faultsOf(school).join('\n')).toContain(fault);
});

test('control: a timer that never runs out is noticed', () => {
  const { school, next } = setUp();
  school.store({ ...next, after: { ...next.after, dueAt: null } });
  // With this choice, the longest wait.
  expect(() => play(school, 'wait', chooser([7]))).toThrow('is not booked');
});

test('control: an act that is always refused is named', () => {
  const tally = new Tally();
  for (const isAccepted of [false, true]) tally.count('book', isAccepted);
  tally.count('move', false);
  expect(tally.neverSucceeded(['book', 'move', 'wait'])).toEqual(['move', 'wait']);
});

test('control: a life that fails stops no other, and is named by its seed', async () => {
  const played: number[] = [];
  const lives = playLives(seedsIn('NO_SUCH_SEEDS', '4-6'), { isReported: false }, (seed) => {
    if (played.push(seed) === 2) throw new Error('A promise is broken.');
  });
  await expect(lives).rejects.toThrow('NO_SUCH_SEEDS=5');
  expect(played).toEqual([4, 5, 6]);
});

test('a seed deals the same life again, and the next seed another', () => {
  const deck = deckOf({ book: true, wait: true }, { book: 3 });
  expect(deal(1, deck)).toEqual(deal(1, deck));
  expect(deal(2, deck)).not.toEqual(deal(1, deck));
});
