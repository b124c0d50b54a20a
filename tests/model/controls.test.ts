// Each tampers with the data or an answer, to show that the checks of random school life can fail.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import type { Preview, TeachingTimeSlots } from '../../src/contract/api.ts';
import type { Answer } from '../support/client.ts';
import { chooser } from '../support/lives.ts';
import { booksFaults } from './books.ts';
import type { Purchase } from './counted-money.ts';
import { ACTS, live, play } from './life.ts';
import { moneyFaults } from './money-promises.ts';
import { Payroll } from './payroll.ts';
import { expectPromisesKept } from './promises.ts';
import { readState } from './state.ts';
import { statementFaults } from './statements.ts';
import type { World } from './world.ts';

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
  live(async (world) => {
    for (const act of [ACTS.checkOut, ACTS.book]) expect(await act(world, chooser([0]))).toBe(true);
    await expectPromisesKept(world);
    await sabotage(world);
    await expect(expectPromisesKept(world)).rejects.toMatchObject({
      actual: expect.arrayContaining([expect.stringContaining(fault)]),
    });
  }),
);

test('control: a freed time that is not held for the first in line is noticed', () =>
  live(async (world) => {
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
  live(async (world) => {
    await ACTS.checkOut(world, chooser([0]));
    tamper(world, call, (answer) => alter(answer, world));
    await expect(ACTS.book(world, chooser([0]))).rejects.toThrow(fault);
  }),
);

test('control: a history, a receipt, a quote, an inbox and a report that disagree with the books are each noticed', () =>
  live(async (world) => {
    for (const act of [ACTS.checkOut, ACTS.adjust]) expect(await act(world, chooser([0]))).toBe(true);
    await expectPromisesKept(world);

    type Rows = Answer<{ objects: Record<string, unknown>[] }>;
    tamper(world, 'POST /recharge/list', ({ data }: Rows) => Object.assign(data.objects[0]!, { lessons: 99 }));
    tamper(world, 'POST /consume/list', ({ data }: Rows) =>
      data.objects.map((row) => Object.assign(row, { lessons: 9 })),
    );
    tamper(world, 'POST /notice/list', ({ data }: Rows) => data.objects.splice(0));
    tamper(world, 'GET /recharge/receipt', ({ data }) => Object.assign(data, { status: 'VOIDED', currency: 'GBP' }));
    tamper(world, 'GET /refund/quote', ({ data }) => Object.assign(data, { parts: [] }));
    for (const act of [ACTS.recordPayment, ACTS.adjust]) expect(await act(world, chooser([0]))).toBe(true);
    world.money.chargedBack = { cents: 1, currency: 'USD' };
    world.readings.get(world.families[0]!.id)!.books.coupons--;

    const faults = (await statementFaults(world)).join('\n');
    for (const fault of [
      ...['Recharge history sums', 'Consumption history is not', 'changed its words', 'the quote accounts'],
      ...[
        'a receipt disagrees',
        'a receipt is for',
        'not told of a change',
        'not told of a coupon',
        'not told the reason',
        'the report says',
      ],
    ])
      expect(faults).toContain(fault);
  }));

test('control: books that do not add up, or whose past has changed, are noticed', () =>
  live(async (world) => {
    await ACTS.checkOut(world, chooser([0]));
    await ACTS.wait(world, chooser([7]));
    expect(await booksFaults(world)).toEqual([]);
    expect(world.closedMonths.size).toBe(1);

    await sql`update recharges set paid = paid + 1`.execute(world.school.db);
    world.money.chargedBack = { cents: 1, currency: 'USD' };
    const faults = (await booksFaults(world)).join('\n');
    for (const fault of ['do not add up', 'have changed', 'the books say']) expect(faults).toContain(fault);
  }));

test('control: a quote that falls when a gift is taken back is noticed', () =>
  live(async (world) => {
    await ACTS.checkOut(world, chooser([0]));
    let amount = 50;
    tamper(world, 'GET /refund/quote', ({ data }) =>
      Object.assign(data, { totals: [{ amount: amount--, currency: 'USD' }] }),
    );
    await expect(ACTS.giveAndTakeBack(world, chooser([0]))).rejects.toThrow('lowers the quote');
  }));

test('control: a lesson that is paid twice is noticed', () =>
  live(async (world) => {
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

test('control: a provider that pays back too much, a claim that credits itself and a stale coupon are noticed', () =>
  live(async (world) => {
    for (const name of ['checkOut', 'payDirectly', 'changeCurrency'] as const)
      expect(await play(world, name, chooser([0]))).toBe(true);
    world.money.checkouts[0]!.cashier!.refundElsewhere(1);
    await sql`update acquired_coupons set value = 2500`.execute(world.school.db);
    const [{ id, family, cents }] = [...world.money.claims.keys()] as [Purchase];
    await world.owner.call('PUT /console/family/claim/confirm', {
      familyId: family.id,
      rechargeId: id,
      amount: cents / 100,
    });

    const faults = [...moneyFaults(world, await readState(world))].join('\n');
    for (const fault of [
      'Stripe has returned [1], not []',
      'a recharge is COMPLETED',
      'a coupon is worth 2500 CNY, not 18000',
    ])
      expect(faults).toContain(fault);
  }));
