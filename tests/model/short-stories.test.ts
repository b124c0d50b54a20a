// Each of these acts needs another to have come first, which a short run of random steps may not bring about.
import { expect, test } from 'vitest';
import { chooser } from '../support/lives.ts';
import { live, play, type ACTS } from './life.ts';
import { actAsFamily } from './previewed.ts';
import { expectPromisesKept } from './promises.ts';

test('a restart, an act whose preview has gone stale, and a course that is reopened keep every promise', () =>
  live(async (world) => {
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
    expect(world.tally.neverSucceeded(['PUT /enrollment/restart', 'a stale preview'])).toEqual([]);

    await actAsFamily(world, chooser([0]), family, { call: 'PUT /enrollment/cancel', input });
    expect(await play(world, 'recreate', chooser([0]))).toBe(true);
  }));

test('joining a waiting list, leaving it and taking an offer keep every promise', () =>
  live(async (world) => {
    for (const name of ['checkOut', 'book'] as const) expect(await play(world, name, chooser([0]))).toBe(true);
    for (const family of [1, 2, 3]) expect(await play(world, 'joinWaitlist', chooser([family, 0, 0, 0]))).toBe(true);
    for (const name of ['freeAwaitedTime', 'leaveWaitlist', 'takeOffer'] as const)
      expect(await play(world, name, chooser([0])), name).toBe(true);
  }));

test('a payment after closing and its refund, by each provider, and a claim that is made again keep every promise', () =>
  live(async (world) => {
    const succeed = async (name: keyof typeof ACTS, ...numbers: number[]) =>
      expect(await play(world, name, chooser([...numbers, 0])), name).toBe(true);
    await succeed('changeCurrency');
    // The choices are a family, a provider, an amount, leaving it unpaid, and reaching the cashier.
    for (const payer of [0, 1, 2]) await succeed('checkOut', 0, payer, 0, 4);
    await succeed('payDirectly');
    for (let payer = 0; payer < 3; payer++) await succeed('payAfterClosing');

    await succeed('changeCurrency');
    for (const name of ['dropClaim', 'claimLate', 'confirmClaim', 'askRefund', 'dropRefund'] as const)
      await succeed(name);
    for (const name of ['askRefund', 'approveRefund', 'finishRefund'] as const) await succeed(name);
    for (const payer of [0, 1, 2]) await succeed('notifyOfRefundLate', payer);
    expect(world.tally.neverSucceeded(world.payers.map(({ name }) => `${name}: refund notified late`))).toEqual([]);
  }));
