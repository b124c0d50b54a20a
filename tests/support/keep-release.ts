// `npm run keep-release` saves what every later version must stay true to: this build's API, and a backup of its demo.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { VERSION } from '../../src/server/platform/assets.ts';
import { listTables } from '../../src/server/platform/backup/back-up.ts';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { Family } from './family.ts';
import { runChalkbird, startServer } from './server-process.ts';

const folder = resolve('tests/fixtures/releases', VERSION);
mkdirSync(dirname(folder), { recursive: true });
// Fails if it is there: a release that is kept is never rewritten.
mkdirSync(folder);
writeFileSync(join(folder, 'openapi.json.gz'), gzipSync(readFileSync('docs/openapi.json')));

const dataDir = mkdtempSync(join(tmpdir(), 'chalkbird-release-'));
const server = await startServer('demo', { DATA_DIR: dataDir });
const family = await Family.logIn(server.url, { email: 'parent@example.com' });
const { id, nickname, promoteCode, balanceLessons, totalRechargeLessons, totalConsumeLessons } = await family.me();
const parent = { id, nickname, promoteCode, balanceLessons, totalRechargeLessons, totalConsumeLessons };
const finishedLessons = (await family.lessons({ status: 'FINISHED' })).map(({ id, startDateTime, remark }) => ({
  id,
  startDateTime,
  remark,
}));
// So that the rarer tables have rows too.
const day = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
await family.call('POST /leave', { firstDate: day(10), lastDate: day(16) });
await family.call('POST /refund', { totals: (await family.call('GET /refund/quote')).totals });
await server.stop();

const backup = await runChalkbird(['backup', join(folder, 'demo.backup')], { DATA_DIR: dataDir }).ended;
if (backup.code !== 0) throw new Error(backup.output);

const { db, close } = await openDatabase({ dataDir }, createLog('error'));
const rows: Record<string, number> = {};
for (const name of await listTables(db))
  rows[name] = (await sql`select from ${sql.table(name)}`.execute(db)).rows.length;
await close();
rmSync(dataDir, { recursive: true });
writeFileSync(join(folder, 'facts.json'), `${JSON.stringify({ rows, parent, finishedLessons }, null, 2)}\n`);
