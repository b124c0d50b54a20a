import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { backUp, listTables } from '../../src/server/platform/backup/back-up.ts';
import { writeBackupFile } from '../../src/server/platform/backup/backup-file.ts';
import { verifyBackup } from '../../src/server/platform/backup/restore.ts';
import { migrate } from '../../src/server/platform/database/migrate.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { Client } from '../support/client.ts';
import { digestOf } from '../support/digest.ts';
import { Family } from '../support/family.ts';
import { fileForm, photo } from '../support/photos.ts';
import {
  createScratchDatabase,
  createScratchDirectory,
  lookInto,
  type ScratchDatabase,
} from '../support/scratch-database.ts';
import { runChalkbird, startServer } from '../support/server-process.ts';

const folder = mkdtempSync(join(tmpdir(), 'chalkbird-backups-'));
const FILE = join(folder, 'school.jsonl.gz');
const AWKWARD = '王\u2028"丽"\\ 😀\n{"a"}';
const run = (database: ScratchDatabase, ...args: string[]) => runChalkbird(args, database.env).ended;
const refused = (text: string) => ({ code: 1, output: expect.stringContaining(text) });

let embedded: ScratchDatabase;
let family: Family;

async function scratch(create = createScratchDatabase) {
  const database = await create();
  onTestFinished(database.drop);
  return database;
}

beforeAll(async () => {
  embedded = await createScratchDirectory();
  const server = await startServer('demo', { ...embedded.env, DEMO_NOW: '2027-01-06T10:00:00+08:00' });
  try {
    for (let day = 7; day <= 15; day++)
      await new Client(server.url).call('POST /demo/clock', { now: new Date(Date.UTC(2027, 0, day)).toISOString() });
    family = await Family.signUp(server.url, { lessons: 2 });
    await family.call('POST /feedback', { name: 'Li', phone: '13912345678', message: AWKWARD });
    await family.send('POST /student/uploadAvatar', fileForm(await photo().png().toBuffer()));
    expect(await run(embedded, 'backup', FILE)).toEqual(refused('Stop it first'));
  } finally {
    await server.stop();
  }
  expect((await run(embedded, 'backup', FILE)).code).toBe(0);
});
afterAll(async () => {
  await embedded.drop();
  rmSync(folder, { recursive: true });
});

test('a running embedded school backs itself up each day, and keeps the last seven', async () => {
  const daily = readdirSync(join(embedded.env.DATA_DIR!, 'backups'));
  expect(daily).toEqual(['09', '10', '11', '12', '13', '14', '15'].map((day) => `daily-2027-01-${day}.jsonl.gz`));
  expect((await run(await scratch(), 'restore', join(embedded.env.DATA_DIR!, 'backups', daily.at(-1)!))).code).toBe(0);
});

test('a backup goes from embedded to PostgreSQL and back with the same rows, and the school runs on', async () => {
  const original = await lookInto(embedded, digestOf);
  expect([original.images, original.credit_entries, original.feedback]).not.toContain(null);
  expect(statSync(FILE).mode & 0o777).toBe(0o600);

  const postgres = await scratch();
  expect((await run(postgres, 'restore', FILE)).output).toMatch(/^Restored \d+ rows/);
  expect(await lookInto(postgres, digestOf)).toEqual(original);

  const [again, back] = [join(folder, 'again.jsonl.gz'), await scratch(createScratchDirectory)];
  await run(postgres, 'backup', again);
  await run(back, 'restore', again);
  expect(await lookInto(back, digestOf)).toEqual(original);

  const server = await startServer('demo', postgres.env);
  try {
    family.url = server.url;
    expect((await family.call('GET /student/findByParentId'))[0]?.birthday).toBe('2018-09-24');
    expect(await run(postgres, 'restore', FILE, '--replace')).toEqual(refused('in use'));

    // A backup taken while payments go on is of one moment.
    const backingUp = run(postgres, 'backup', again);
    for (let bought = 0; bought < 25; bought++) await family.buy(2);
    expect((await backingUp).code).toBe(0);
  } finally {
    await server.stop();
  }
  expect(await run(postgres, 'restore', again)).toEqual(refused('already holds a school'));
  expect((await run(postgres, 'restore', again, '--replace')).code).toBe(0);
  expect(await lookInto(postgres, auditBooks)).toEqual([]);
});

test("slides pass through a backup and a restore whole, though they would not fit in the program's memory", async () => {
  const [source, copy, file] = [await scratch(), await scratch(), join(folder, 'slides.jsonl.gz')];
  await run(source, 'restore', FILE);
  // 56 MB, which the file's format doubles.
  await lookInto(source, (db) => sql`update private_files set bytes = repeat(md5(id::text), 32768)::bytea`.execute(db));
  const runCramped = ({ env }: ScratchDatabase, command: string) =>
    runChalkbird([command, file], { ...env, NODE_OPTIONS: '--max-old-space-size=80' }).ended;
  const sumsOf = (database: ScratchDatabase) =>
    lookInto(database, async (db) => (await sql`select md5(bytes) from private_files order by id`.execute(db)).rows);

  expect((await runCramped(source, 'backup')).code).toBe(0);
  expect((await runCramped(copy, 'restore')).code).toBe(0);
  const sums = await sumsOf(source);
  expect(sums.length).toBeGreaterThan(50);
  expect(await sumsOf(copy)).toEqual(sums);
});

test('a damaged, foreign or newer file is refused, and changes nothing', async () => {
  const postgres = await scratch();
  await run(postgres, 'restore', FILE);
  const before = await lookInto(postgres, digestOf);
  const bytes = readFileSync(FILE);
  const text = gunzipSync(bytes).toString();
  const body = text.slice(0, text.lastIndexOf('["end"'));
  const sealed = (lines: string) => gzipSync(`${lines}["end","${createHash('sha256').update(lines).digest('hex')}"]\n`);

  const bad = join(folder, 'bad.jsonl.gz');
  for (const [content, message] of [
    [bytes.subarray(0, bytes.length - 100), 'is damaged'],
    [gzipSync(body), 'cut short'],
    [gzipSync(text.replace('Wang Li', 'Wang Lu')), 'checksum'],
    [Buffer.from('name,balance\n'), 'not a Chalkbird backup'],
    [sealed(body.replace(/"migration":\d+/, '"migration":999')), 'migration 999'],
    [sealed(body.replace('"held": 0', '"held": -1')), 'Nothing was changed'],
  ] as const) {
    writeFileSync(bad, content);
    expect(await run(postgres, 'restore', bad, '--replace')).toEqual(refused(message));
  }
  expect(await lookInto(postgres, digestOf)).toEqual(before);

  const nowhere = { ...postgres, env: { DATA_DIR: join(folder, 'nowhere') } };
  expect(await run(nowhere, 'restore', join(folder, 'missing'))).toEqual(refused('Cannot read'));
  expect(await run(nowhere, 'backup', bad)).toEqual(refused('There is no school'));
  expect(existsSync(nowhere.env.DATA_DIR)).toBe(false);
  expect(await run(postgres, 'backup', join(folder, 'nowhere/file'))).toEqual(refused('Cannot write'));

  // That failure stands until a backup succeeds.
  expect(await run(postgres, 'doctor')).toEqual(refused('Backups        The last one failed (Cannot write'));
  await run(postgres, 'backup', bad);
  expect((await run(postgres, 'doctor')).output).not.toContain('Backups');
});

test('a backup of an older database is loaded at its own migration, and migrated on', async () => {
  const [old, current, file] = [await scratch(), await scratch(), join(folder, 'old.jsonl.gz')];
  await lookInto(old, async (db) => {
    await db.transaction().execute((tx) => migrate(tx, 1));
    await sql`insert into code_guards (address) values (${AWKWARD})`.execute(db);
    await backUp(db, file);
  });
  await run(current, 'restore', file);
  expect(
    await lookInto(current, async (db) => [
      await db.selectFrom('codeGuards').select('address').execute(),
      await db.selectFrom('recharges').selectAll().execute(),
    ]),
  ).toEqual([[{ address: AWKWARD }], []]);
});

test('two backups on their way to one file leave it whole, and no draft', async () => {
  const directory = mkdtempSync(join(folder, 'twice-'));
  const file = join(directory, 'school.jsonl.gz');
  async function* interrupted() {
    yield { migration: 1 };
    await vi.waitUntil(() => readdirSync(directory).length > 0, 60_000);
    await lookInto(embedded, (db) => backUp(db, file));
    yield { table: 'school' };
  }
  await writeBackupFile(file, interrupted());
  await verifyBackup(file);
  expect(readdirSync(directory)).toEqual(['school.jsonl.gz']);
});

test("a backup has every table that the migrations make, and what is another's is neither copied nor erased", async () => {
  const [postgres, file] = [await scratch(), join(folder, 'shared.jsonl.gz')];
  const execute = (script: string) => lookInto(postgres, (db) => sql.raw(script).execute(db));
  await run(postgres, 'restore', FILE);
  const made = Object.keys(await lookInto(postgres, digestOf));
  await execute(`
    create domain rating as integer;
    create function keep_row() returns trigger language plpgsql as 'begin return new; end';
    create table surveys (score rating, parent_id uuid references parents);
    create trigger kept before insert on surveys for each row execute function keep_row();
    insert into surveys values (5)`);
  expect([...(await lookInto(postgres, listTables)), 'migrations'].sort()).toEqual(made.sort());

  const before = await lookInto(postgres, digestOf);
  await run(postgres, 'backup', file);
  expect(await run(postgres, 'restore', file, '--replace')).toEqual(refused('surveys_parent_id_fkey'));
  await execute('alter table surveys drop constraint surveys_parent_id_fkey');
  expect((await run(postgres, 'restore', file, '--replace')).code).toBe(0);
  expect(await lookInto(postgres, digestOf)).toEqual(before);
});

test('a damaged embedded database is named, and the way out works', async () => {
  const damaged = await scratch(createScratchDirectory);
  const directory = join(damaged.env.DATA_DIR!, 'database');
  const { rows } = await lookInto(embedded, (db) =>
    sql<{ path: string }>`select pg_relation_filepath('school') as path`.execute(db),
  );
  for (const damage of [
    () => writeFileSync(join(directory, 'global/pg_control'), 'x'.repeat(8192)),
    () => writeFileSync(join(directory, rows[0]!.path), 'x'.repeat(8192)),
    () => rmSync(join(directory, 'PG_VERSION')),
  ]) {
    cpSync(join(embedded.env.DATA_DIR!, 'database'), directory, { recursive: true });
    damage();
    expect(await run(damaged, 'serve')).toEqual({
      code: 1,
      output: expect.stringMatching(/^The .* is damaged.*chalkbird restore.*\n$/),
    });
  }
  renameSync(directory, `${directory}.damaged`);
  expect((await run(damaged, 'restore', FILE)).code).toBe(0);
});
