import { sql } from 'kysely';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { systemClock } from '../../src/server/platform/clock.ts';
import { Client, type Answer } from '../support/client.ts';
import { fakeStripe } from '../support/fakes/stripe.ts';
import { prepareSchool, type TestSchool } from '../support/school.ts';
import { startServer } from '../support/server-process.ts';
import { startRelay } from '../support/tcp-relay.ts';

export type Arena = ReturnType<typeof useTwoProcesses>;

/** Sends one request through the server at `url`. */
export type Racer = (url: string) => Promise<Answer | number>;

const CONSTRAINTS = sql`
  alter table slot_holds drop constraint slot_holds_one_holder;
  alter table group_seats drop constraint group_seats_one_holder;
  alter table credit_accounts drop constraint credit_held_within_balance;
  drop index recharges_one_open_checkout, recharges_one_coupon_holder`;

export const dropConstraints = ({ db }: TestSchool) => CONSTRAINTS.execute(db);

/** Row locks, and the conditions by which an update refuses a row that has changed. Each text keeps its length. */
function stripGuards(sent: Buffer) {
  const text = sent
    .toString('latin1')
    .replace(/for key share|for no key update( skip locked)?/g, (lock) => ' '.repeat(lock.length))
    .replace(/update "(recharges|arrangements)" set [^\0]*/g, (update) =>
      update
        .replace(/and "status" = (\$\d+)/, (test, value) => `and ${value}::text>''`.padEnd(test.length))
        .replace(/and "charged" = (\$\d+)/, (test, value) => `and (${value} or true)`.padEnd(test.length)),
    );
  return Buffer.from(text, 'latin1');
}

/** Two real servers on one scratch database. Without its guards it is the control, in which each fault must show. */
export function useTwoProcesses({
  guarded,
  keepsConstraints = guarded,
}: {
  guarded: boolean;
  keepsConstraints?: boolean;
}) {
  const closers: (() => unknown)[] = [];
  const env: Record<string, string> = {};
  const school = prepareSchool({ env, services: { clock: systemClock } });
  const arena = {
    school,
    race,
    countWaiting,
    urls: [] as string[],
    stripe: undefined as unknown as Awaited<ReturnType<typeof fakeStripe>>,
  };

  beforeAll(async () => {
    arena.stripe = await fakeStripe();
    Object.assign(env, arena.stripe.env, { DEMO_NOW: '2027-01-06T10:00:00+08:00' });
    await school.open();
    const direct = new URL(school.env.DATABASE_URL!);
    const relay = await startRelay(() => [direct], guarded ? undefined : stripGuards);
    if (!keepsConstraints) await dropConstraints(school);

    const DATABASE_URL = Object.assign(new URL(direct), { host: `127.0.0.1:${relay.port}` }).href;
    const servers = await Promise.all([1, 2].map(() => startServer('demo', { ...env, DATABASE_URL })));
    arena.urls = servers.map(({ url }) => url);
    closers.push(
      ...servers.map((server) => () => server.stop('SIGKILL')),
      relay.close,
      school.close,
      arena.stripe.close,
    );
  });
  afterAll(async () => {
    for (const close of closers) await close();
  });

  /**
   * Leaves nothing to timing. Writes to `table` are held back until both requests have gone as far as they can: to
   * that write, or to a lock that the other holds.
   */
  async function race(table: string, ...racers: [Racer, Racer]) {
    const answers: ReturnType<Racer>[] = [];
    await school.db.transaction().execute(async (gate) => {
      await sql`lock table ${sql.table(table)} in share mode`.execute(gate);
      for (const [index, racer] of racers.entries()) {
        answers.push(racer(arena.urls[index]!));
        await vi.waitFor(async () => expect(await countWaiting()).toBeGreaterThan(index), {
          timeout: 60_000,
          interval: 10,
        });
      }
    });
    const answered = await Promise.all(answers);
    // The loser may be refused, but never with an error.
    if (guarded)
      expect(answered.map((answer) => (typeof answer === 'number' ? answer : answer.status))).toEqual([200, 200]);
    return answered.map((answer) => (typeof answer === 'number' ? answer : (answer.code ?? 'OK')));
  }

  async function countWaiting() {
    const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    return (await waiting.execute(school.db)).rows.length;
  }

  return arena;
}

/** The same person, at another server. */
export const at = (url: string, { accessToken }: Client) => new Client(url, accessToken);
