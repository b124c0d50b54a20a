import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { pick, start } from '../support/booking.ts';
import { logInAs } from '../support/console.ts';
import type { Family } from '../support/family.ts';
import { addCard, addClass, addGroup, addTeacher, TUESDAY } from '../support/staff.ts';
import { at, useTwoProcesses, type Arena, type Racer } from './two-processes.ts';

async function rival(
  { school }: Arena,
  { courseId, teacherId }: { courseId: string; teacherId: string },
): Promise<Racer> {
  const family = await school.signUp();
  const slot = {
    id: teacherId,
    enrollmentId: await family.enroll(courseId),
    dayOfWeek: 'TUESDAY',
    index: 38,
    booked: true,
  };
  return (url) => at(url, family).send('PUT /teachingTimeSlots/timeSlot/toggleBooked', slot);
}

async function withCredit({ school, stripe }: Arena, lessons: number) {
  const family = await school.signUp();
  const { id } = await family.checkOut({ amount: lessons * 25 });
  stripe.pay(stripe.sessionOf(id));
  await family.call('GET /recharge/findById', { id });
  return family;
}

const standing = async (family: Family, id: string) => [
  (await family.call('POST /recharge/list')).objects.find((recharge) => recharge.id === id)!.status,
  (await family.me()).balanceLessons,
];

/** Each race, with its right result, and the fault that its guards prevent. */
const RACES: Record<string, { run: (arena: Arena) => Promise<unknown>; right: unknown; fault: unknown }> = {
  'one slot': {
    right: ['OK', 'SLOT_TAKEN'],
    fault: ['OK', 'OK'],
    async run(arena) {
      const lessons = await addClass(arena.school);
      // They share the teacher's lock, so both reach the constraint, and either may win.
      return (await arena.race('slot_holds', await rival(arena, lessons), await rival(arena, lessons))).sort();
    },
  },

  'the last seat': {
    right: ['OK', 'GROUP_FULL'],
    fault: ['OK', 'OK'],
    async run(arena) {
      const group = await addGroup(arena.school, { seats: 1 });
      return arena.race('group_seats', await rival(arena, group), await rival(arena, group));
    },
  },

  'the last credit': {
    right: ['OK', 'INSUFFICIENT_BALANCE'],
    fault: ['OK', 'OK'],
    async run(arena) {
      const family = await withCredit(arena, 2);
      async function starter(): Promise<Racer> {
        const id = await pick(
          family,
          await addClass(arena.school, { credits: 200 }),
          [TUESDAY],
          (await family.addChild()).id,
        );
        return (url) => at(url, family).send('PUT /enrollment/start', { id });
      }
      return arena.race('meetings', await starter(), await starter());
    },
  },

  'one coupon': {
    right: { purchasesWithIt: 1 },
    fault: { purchasesWithIt: 2 },
    async run({ school, stripe, race }) {
      const family = await school.signUp();
      const rechargeCardId = await addCard(school);
      const [coupon] = await family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId });
      const order = { parentEmail: family.email, rechargeCardId, acquiredCouponId: coupon!.id };
      const checkOut: Racer = (url) => at(url, family).send('POST /recharge/checkout/user', order);
      await race('recharges', checkOut, checkOut);

      for (const { id } of (await family.call('POST /recharge/list')).objects) {
        stripe.pay(stripe.sessionOf(id));
        await family.call('GET /recharge/findById', { id });
      }
      return { purchasesWithIt: (await family.me()).balanceLessons / 8 };
    },
  },

  'payment against expiry': {
    right: ['COMPLETED', 4],
    fault: ['VOIDED', 4],
    async run({ school, stripe, race }) {
      const family = await school.signUp();
      const { id } = await family.checkOut({ amount: 100 });
      const session = stripe.sessionOf(id);
      const expired = { ...stripe.objectOf(session), status: 'expired' };
      stripe.pay(session);
      const webhook =
        (type: string, object: object): Racer =>
        (url) =>
          Object.assign(stripe, { schoolUrl: url }).send(type, object);
      await race(
        'credit_entries',
        webhook('checkout.session.completed', stripe.objectOf(session)),
        webhook('checkout.session.expired', expired),
      );
      return standing(family, id);
    },
  },

  'cancel against finish': {
    right: { answers: ['OK', 'NOT_BOOKED'], status: 'FINISHED', balance: 3 },
    fault: { answers: ['OK', 'OK'], status: 'CANCELED', balance: 3 },
    async run(arena) {
      const family = await withCredit(arena, 4);
      await start(family, await addClass(arena.school), [TUESDAY]);
      const { id } = (await family.lessons())[0]!;
      const answers = await arena.race(
        'credit_entries',
        (url) => at(url, family).send('POST /demo/finish', { arrangementId: id }),
        (url) => at(url, family).send('PUT /arrangement/cancel', { id, cancelReason: 'OTHERS' }),
      );
      const { status } = await family.call('GET /arrangement/findById', { id });
      return { answers, status, balance: (await family.me()).balanceLessons };
    },
  },
};

describe('two processes', () => {
  const arena = useTwoProcesses({ guarded: true });
  const { school } = arena;

  test.for(Object.entries(RACES))('race for %s, and one wins', async ([, { run, right }]) => {
    expect(await run(arena)).toEqual(right);
    expect(await auditBooks(school.db)).toEqual([]);
  });

  test('a crowd that books, moves and cancels while the school closes and reopens meets no error', async () => {
    const { courseId, teacherId } = await addClass(school);
    const teachers = [teacherId, await addTeacher(school, [courseId])];
    const owner = await logInAs(school, 'OWNER');
    const statuses = new Set<number>();
    let sent = 0;
    const send = async (...[call, input]: Parameters<Family['send']>) => {
      const answer = await at(arena.urls[sent++ % 2]!, owner).send(call, input);
      statuses.add(answer.status);
      return answer.data as { id: string };
    };

    async function parent(index: number) {
      const family = await withCredit(arena, 8);
      family.url = arena.urls[index % 2]!;
      const id = await start(family, { courseId, teacherId: teachers[index % 2]! }, [['MONDAY', `1${index}:00`]]);
      statuses.add((await family.toggle(id, teachers[(index + 1) % 2]!, 'FRIDAY', `1${index}:00`)).status);
      for (const lesson of (await family.lessons()).slice(0, 3)) {
        statuses.add(
          (await family.send('PUT /arrangement/move', { id: lesson.id, startDateTime: '2027-01-20T09:00:00+08:00' }))
            .status,
        );
        statuses.add((await family.send('PUT /arrangement/cancel', { id: lesson.id, cancelReason: 'OTHERS' })).status);
      }
    }
    let isOver = false;
    async function closeAndReopen() {
      while (!isOver) {
        const closure = await send('POST /console/timeOff', { firstDate: '2027-01-18', lastDate: '2027-01-22' });
        await send('DELETE /console/timeOff', { timeOffId: closure.id });
      }
    }
    await Promise.all([closeAndReopen(), Promise.all([0, 1, 2, 3, 4, 5].map(parent)).finally(() => (isOver = true))]);
    expect([[...statuses], await auditBooks(school.db)]).toEqual([[200], []]);
  });

  test("a tap takes its teachers' locks in the order that a closure does", async () => {
    const { courseId, teacherId } = await addClass(school);
    const [earlier, later] = [teacherId, await addTeacher(school, [courseId])].sort() as [string, string];
    const family = await withCredit(arena, 8);
    const id = await start(family, { courseId, teacherId: earlier }, [TUESDAY]);
    const { tap } = await school.db.transaction().execute(async (closure) => {
      await sql`select from teachers where id = ${earlier} for update`.execute(closure);
      const tap = family.toggle(id, later, 'FRIDAY', '10:00');
      await expect.poll(arena.countWaiting, { timeout: 60_000 }).toBeGreaterThan(0);
      await sql`select from teachers where id = ${later} for update nowait`.execute(closure);
      return { tap };
    });
    expect(await tap).toMatchObject({ status: 200, success: true });
  });

  test.each([
    ['is tried again, unseen', 2, 200],
    ['control: shows once it outlasts the tries', 99, 500],
  ])('a deadlock %s', async (_name, times, status) => {
    const racer = await rival(arena, await addClass(school));
    await sql
      .raw(
        `
      create sequence tries;
      create function lose() returns trigger language plpgsql as $$ begin
        if nextval('tries') <= ${times} then raise deadlock_detected; end if; return new;
      end $$;
      create trigger lose before insert on slot_holds for each row execute function lose()`,
      )
      .execute(school.db);
    const answer = await racer(arena.urls[0]!);
    await sql`drop function lose cascade; drop sequence tries`.execute(school.db);
    expect(answer).toMatchObject({ status });
  });
});

describe('control: two processes with no locks, conditions or constraints', () => {
  const arena = useTwoProcesses({ guarded: false });
  test.for(Object.entries(RACES))('race for %s, and the fault shows', async ([, { run, fault }]) => {
    expect(await run(arena)).toEqual(fault);
  });
});
