import fc from 'fast-check';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { findPostgres } from '../../scripts/find-programs.js';
import { Client } from '../support/client.ts';
import { seedsIn } from '../support/lives.ts';
import { startOwnPostgres } from '../support/postgres.ts';
import { createScratchDatabase, createScratchDirectory, lookInto } from '../support/scratch-database.ts';
import { startServer } from '../support/server-process.ts';
import { prepareWriters } from './writers.ts';

const SEEDS = seedsIn('KILL_SEEDS', inject('isLongRun') ? '1-200' : '1-3');
const KILLS = SEEDS.all.length;
/** At six writes a family, with four more cut short by the kill. */
const MOST_FAMILIES_A_LIFE = 10;

test.each([
  ['PostgreSQL', createScratchDatabase],
  ['the embedded database', createScratchDirectory],
])(
  `killed ${KILLS} times under writes (seeds ${SEEDS.range}), a server on %s loses nothing that it acknowledged`,
  { timeout: 0 },
  async (_name, create) => {
    const database = await create();
    onTestFinished(database.drop);
    const writers = await prepareWriters(database.env, KILLS * MOST_FAMILIES_A_LIFE);
    const cutShort: string[] = [];

    for (const seed of SEEDS.all) {
      const server = await startServer('demo', database.env);
      try {
        // One address may ask for only so many codes an hour.
        const visitor = new Client(server.url);
        const { now } = await visitor.call('GET /school/info');
        await visitor.call('POST /demo/clock', { now: new Date(Date.parse(now) + 20 * 60_000).toISOString() });
        // Each life ends at another point of a family's story.
        const [writes] = fc.sample(fc.integer({ min: 4, max: 26 }), { seed, numRuns: 1, unbiased: true });
        cutShort.push(...(await writers.write(server.url, writes!, () => server.stop('SIGKILL'))));
      } finally {
        await server.stop('SIGKILL');
      }
    }

    expect(cutShort.length).toBeGreaterThanOrEqual(KILLS);
    await lookInto(database, async (db) => {
      await writers.expectNothingLost(db);
      writers.acknowledged.push('FINISHED a-write-that-was-lost');
      await expect(writers.expectNothingLost(db)).rejects.toThrow();
    });
  },
);

test.runIf(findPostgres())(
  'PostgreSQL crashes and restarts under load, and work resumes with nothing lost',
  async () => {
    const postgres = await startOwnPostgres();
    const database = { env: { DATABASE_URL: postgres.url }, drop: async () => postgres.stop() };
    const writers = await prepareWriters(database.env);
    const server = await startServer('demo', database.env);
    onTestFinished(() => server.stop('SIGKILL').then(database.drop));

    const failures: string[] = [];
    for (const count of [9, 18]) {
      failures.push(...(await writers.write(server.url, count, postgres.restart)));
      await vi.waitFor(() => new Client(server.url).call('GET /health'), 60_000);
    }
    await writers.write(server.url, 24);

    expect(failures).not.toEqual([]);
    expect(failures.filter((failure) => !/503 UNAVAILABLE/.test(failure))).toEqual([]);
    await lookInto(database, writers.expectNothingLost);
  },
);
