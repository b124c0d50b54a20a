// Each school here was run and stopped by a kept release's own program: see tests/support/releases/play-school.ts.
import { mkdtemp, rm } from 'node:fs/promises';
import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readBackupFile } from '../../src/server/platform/backup/backup-file.ts';
import type { Database } from '../../src/server/platform/database/database.ts';
import { LATEST_MIGRATION, readMigrationNumber } from '../../src/server/platform/database/migrate.ts';
import { digestOf } from '../support/digest.ts';
import { backupIn, loadDirectory, loadPostgres, RELEASES, SCHOOL_ENV } from '../support/releases/kept-school.ts';
import {
  createScratchDatabase,
  createScratchDirectory,
  lookInto,
  type ScratchDatabase,
} from '../support/scratch-database.ts';
import { freePort, runChalkbird } from '../support/server-process.ts';
import { clockAfter, expectSchoolToCarryOn } from './upgraded-school.ts';

const KILLER = new URL('../support/releases/kill-in-migration.js', import.meta.url).href;

/** Before this, the alert to a replaced address waited in a job queue, which a backup left out. */
const OUTBOX_MIGRATION = 12;

/** The columns that a migration changes on purpose. Every other value that a release stored must stay as it was. */
const REWRITTEN: Partial<Record<string, string[]>> = {
  // 0033 has families planned a day sooner, which fills in their views.
  planning_timers: ['due_at'],
};

const releases = await Promise.all(
  readdirSync(RELEASES).map(async (release) => ({
    release,
    migration: (await readBackup(join(RELEASES, release, 'embedded'))).migration,
  })),
);

describe.each(releases)('a school of release $release', { timeout: 300_000 }, ({ release, migration }) => {
  // Each school's backup is restored into the other kind of database.
  describe.each([
    { source: 'directory', kind: 'embedded', open: openDirectory, createOther: createScratchDatabase },
    { source: 'PostgreSQL database', kind: 'postgres', open: openPostgres, createOther: createScratchDirectory },
  ])('in its $source', ({ kind, open, createOther }) => {
    const folder = join(RELEASES, release, kind);
    const hasMigrations = migration < LATEST_MIGRATION;

    test('upgrades, and its open checkouts and refunds complete once', async () => {
      await expectSchoolToCarryOn(folder, await open(folder));
    });

    test('is restored from its backup, after a restore that was killed, and carries on', async () => {
      const database = dropAfterTest(await createOther());
      const restore = ['restore', backupIn(folder)];
      await killAfter(LATEST_MIGRATION, restore, folder, database);
      expect(await lookInto(database, listColumns)).toEqual([]);

      expect(await runChalkbird(restore, database.env).ended).toMatchObject({ code: 0 });
      expect(await lookInto(database, (db) => listLostRows(db, folder))).toEqual([]);
      await expectSchoolToCarryOn(folder, database, { hasAlert: migration >= OUTBOX_MIGRATION });
    });

    test.runIf(hasMigrations)('loses nothing to kills inside and after its migration', async () => {
      const database = await open(folder);
      const before = await lookInto(database, readState);
      expect(before.migration).toBe(migration);

      const halfway = Math.ceil((migration + LATEST_MIGRATION) / 2);
      for (const point of new Set([migration + 1, halfway, LATEST_MIGRATION])) {
        await killAfter(point, ['serve'], folder, database);
        expect(await lookInto(database, readState), `after ${point}`).toEqual(before);
      }

      await killAfter('commit', ['serve'], folder, database);
      await lookInto(database, async (db) => {
        expect(await readMigrationNumber(db)).toBe(LATEST_MIGRATION);
        expect(await listLostRows(db, folder)).toEqual([]);
      });
      await expectSchoolToCarryOn(folder, database);
    });
  });
});

test('control: a row that is gone and a value that has changed are both found', async () => {
  const folder = join(RELEASES, releases[0]!.release, 'postgres');
  await lookInto(await openPostgres(folder), async (db) => {
    await sql`delete from calendar_feeds; update teachers set nickname = 'Anna'`.execute(db);
    expect((await listLostRows(db, folder)).map(({ table }) => table).sort()).toEqual(['calendar_feeds', 'teachers']);
  });
});

async function openDirectory(folder: string) {
  const directory = await mkdtemp(join(tmpdir(), 'chalkbird-test-'));
  const database = dropAfterTest({ env: { DATA_DIR: directory }, drop: () => rm(directory, { recursive: true }) });
  loadDirectory(folder, directory);
  return database;
}

async function openPostgres(folder: string) {
  const database = dropAfterTest(await createScratchDatabase());
  await loadPostgres(folder, database.env.DATABASE_URL!);
  return database;
}

function dropAfterTest(database: ScratchDatabase) {
  onTestFinished(database.drop);
  return database;
}

async function killAfter(point: number | 'commit', args: string[], folder: string, { env }: ScratchDatabase) {
  const clock = clockAfter(folder);
  const killer = { NODE_OPTIONS: `${clock.NODE_OPTIONS} --import=${KILLER}`, KILL_AFTER: String(point) };
  const { child, ended, output } = runChalkbird(args, {
    ...SCHOOL_ENV,
    ...env,
    ...clock,
    ...killer,
    PORT: String(await freePort()),
  });
  // A server that was not killed would run for ever.
  child.stdout.on('data', () => output().includes('is ready at') && child.kill());
  expect((await ended).output).toContain(`Killed after ${point}\n`);
  expect(child.signalCode).toBe('SIGKILL');
}

async function readState(db: Database) {
  return { migration: await readMigrationNumber(db), columns: await listColumns(db), rows: await digestOf(db) };
}

/** Of every schema, so that an earlier release's job queue counts too. */
async function listColumns(db: Database) {
  const { rows } = await sql`
    select table_schema, table_name, column_name, data_type from information_schema.columns
    where table_schema not in ('pg_catalog', 'information_schema') order by 1, 2, 3`.execute(db);
  return rows;
}

/** The rows of the release's own backup that the database no longer has, with all their values. */
async function listLostRows(database: Database, folder: string) {
  const { tables } = await readBackup(folder);
  return database.transaction().execute(async (db) => {
    await sql`set local time zone 'UTC'`.execute(db);
    const lost = [];
    for (const [table, rows] of tables) {
      const found = await sql<{ row: object }>`
        select kept as row from jsonb_array_elements(${`[${rows.join()}]`}::text::jsonb) kept
        where not exists (
          select from ${sql.table(table)} stored where to_jsonb(stored) @> (kept - ${REWRITTEN[table] ?? []}::text[])
        )`.execute(db.withoutPlugins());
      lost.push(...found.rows.map(({ row }) => ({ table, row })));
    }
    return lost;
  });
}

async function readBackup(folder: string) {
  let migration = 0;
  const tables: [name: string, rows: string[]][] = [];
  for await (const entry of readBackupFile(backupIn(folder))) {
    if ('migration' in entry) migration = entry.migration;
    else if ('table' in entry) tables.push([entry.table, []]);
    else tables.at(-1)![1].push(...entry.rows);
  }
  return { migration, tables };
}
