// Teachers' pay goes on beside school life, and is checked with none of its own code.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import type { PayStatement } from '../../src/contract/api.ts';
import type { Choose } from '../support/lives.ts';
import { attempt, HOUR, hundredths, overlap } from './choices.ts';
import { expectPromisesKept } from './promises.ts';
import type { World } from './world.ts';

const schoolDateOf = (instant: Date) => new Date(instant.getTime() + 8 * HOUR).toISOString().slice(0, 10);

export const PAY_EVENTS = [
  'pay: a rate is set',
  'pay: the share is changed',
  'pay: a month is closed',
  'pay: a check that finds lessons paid',
];

export class Payroll {
  readonly #world: World;
  readonly #opening: Date;
  /** In the order in which they were set. Amounts are even, so that a half needs no rounding. */
  readonly #rates: { teacherId: string; firstDate: string; currency: 'GBP' | 'JPY'; amount: number }[] = [];
  readonly #closed = new Map<string, { share: number; statements: PayStatement[] }>();
  #share = 100;

  constructor(world: World) {
    this.#world = world;
    this.#opening = world.now;
  }

  /** The owner sets a rate, also for the past, changes the share, or closes any month. */
  async act(choose: Choose) {
    const { owner, teachers, tally } = this.#world;
    const act = choose(['rate', 'rate', 'share', 'close', 'close', 'close']);
    if (act === 'rate') {
      const [teacherId, amount, currency] = [choose(teachers), choose([8, 10, 14]), choose(['GBP', 'JPY'] as const)];
      const firstDate = schoolDateOf(new Date(this.#opening.getTime() + choose([0, 0, 12, 30]) * 24 * HOUR));
      const terms = { teacherId, firstDate, currency, oneToOne: amount, group: amount + 2, trial: amount - 2 };
      await owner.call('POST /console/teacher/payRate', { ...terms, requestId: randomUUID() });
      this.#rates.push({ teacherId, firstDate, currency, amount });
      tally.count('pay: a rate is set');
    } else if (act === 'share') {
      this.#share = choose([0, 50, 100]);
      await owner.call('PUT /console/settings', { missedLessonShare: this.#share });
      tally.count('pay: the share is changed');
    } else {
      const month = choose(this.#months());
      const statements = await owner.call('GET /console/pay', { month });
      const isClosed = Boolean(await attempt(owner, 'PUT /console/pay/close', { month }));
      expect(isClosed, `${month} closes once it is over`).toBe(month < schoolDateOf(this.#world.now).slice(0, 7));
      tally.count('pay: a month is closed', isClosed);
      if (isClosed && !this.#closed.has(month)) this.#closed.set(month, { share: this.#share, statements });
    }
    await expectPromisesKept(this.#world);
    await this.expectEachSlotPaidOnce();
  }

  async expectEachSlotPaidOnce() {
    const paid: Record<string, number> = {};
    const named = new Set<string>();
    for (const month of this.#months()) {
      const statements = await this.#world.owner.call('GET /console/pay', { month });
      const fixed = this.#closed.get(month);
      if (fixed) expect(statements, 'a closed month stays as it was shown').toEqual(fixed.statements);
      for (const { teacherId, currency, total, lines, waiting } of statements) {
        expect(hundredths(total)).toBe(lines.reduce((sum, { amount }) => sum + hundredths(amount), 0));
        for (const line of lines.filter((each) => 'meetingId' in each)) {
          const key = `${line.meetingId} ${teacherId} ${currency}`;
          paid[key] = (paid[key] ?? 0) + line.amount;
        }
        if (!fixed) for (const { meetingId } of waiting) named.add(meetingId);
      }
    }
    const withoutZeros = (sums: Record<string, number>) => Object.entries(sums).filter(([, sum]) => sum !== 0);
    const { earned, waiting } = await this.#reckon();
    expect(new Map(withoutZeros(paid)), 'each slot is paid once').toEqual(new Map(withoutZeros(earned)));
    expect(named, 'what cannot be paid is named').toEqual(waiting);
    this.#world.tally.count('pay: a check that finds lessons paid', withoutZeros(paid).length > 0);
  }

  /** From the first to the one after the present, in which a lesson may have been cancelled late. */
  #months() {
    const months = new Set<string>();
    for (let time = this.#opening.getTime(); time <= this.#world.now.getTime() + 48 * HOUR; time += 24 * HOUR)
      months.add(schoolDateOf(new Date(time)).slice(0, 7));
    return [...months];
  }

  async #reckon() {
    const meetings = await readMeetings(this.#world);
    const taken = meetings.filter(({ state }) => state === 'taught').flatMap(({ slots }) => slots);
    const [earned, waiting] = [{} as Record<string, number>, new Set<string>()];
    for (const { id, teacherId, startsAt, state, slots, extra } of meetings) {
      if (state === 'free') continue;
      const isFree = (slot: (typeof slots)[number]) =>
        !taken.some((other) => other.teacherId === teacherId && overlap(other, slot));
      const own = state === 'missed' ? slots.filter(isFree) : slots;
      if (state === 'missed') taken.push(...own);

      const date = schoolDateOf(startsAt);
      const rate = this.#rates
        .filter((each) => each.teacherId === teacherId && each.firstDate <= date)
        .sort((a, b) => a.firstDate.localeCompare(b.firstDate))
        .at(-1);
      const share = state === 'taught' ? 100 : (this.#closed.get(date.slice(0, 7))?.share ?? this.#share);
      if (rate && state !== 'booked')
        earned[`${id} ${teacherId} ${rate.currency}`] = (own.length * (rate.amount + extra) * share) / 100;
      else if (state !== 'booked' || startsAt <= this.#world.now) waiting.add(id);
    }
    return { earned, waiting };
  }
}

async function readMeetings({ school: { db } }: World) {
  const meetings = await db.selectFrom('meetings').selectAll().orderBy('startsAt').orderBy('id').execute();
  const lessons = await db
    .selectFrom('arrangements')
    .innerJoin('enrollments', 'enrollments.id', 'enrollmentId')
    .innerJoin('courses', 'courses.id', 'courseId')
    .selectAll('arrangements')
    .select(['trial', 'lessonDuration'])
    .execute();

  return meetings.flatMap(({ id, teacherId, groupId, startsAt, live, calledOff }) => {
    const own = lessons.filter(({ meetingId }) => meetingId === id);
    if (!own[0]) return [];
    const wasAway = own.some(
      ({ cancelReason, charged, settledAt }) => cancelReason === 'ABSENT_TEACHER' && !charged && settledAt! >= startsAt,
    );
    const stood = groupId ? live : !calledOff || own[0].cancelReason === 'ABSENT_STUDENT';
    const wasLate = own.some(
      ({ charged, waived, cancelReason }) => charged || (waived && !/TEACHER/.test(cancelReason!)),
    );
    let state = wasLate && stood && !wasAway ? 'missed' : 'free';
    if (own.some(({ status }) => status === 'BOOKED')) state = 'booked';
    if (own.some(({ status }) => status === 'FINISHED')) state = 'taught';

    const halfHour = (nth: number) => new Date(startsAt.getTime() + (nth * HOUR) / 2);
    const slots = (own[0].lessonDuration > 30 ? [0, 1] : [0]).map((nth) => ({
      ...{ teacherId, startsAt: halfHour(nth), endsAt: halfHour(nth + 1) },
    }));
    return [{ id, teacherId, startsAt, state, slots, extra: (groupId ? 2 : 0) - (own[0].trial ? 2 : 0) }];
  });
}
