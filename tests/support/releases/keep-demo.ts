import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { listTables, NOT_BACKED_UP } from '../../../src/server/platform/backup/back-up.ts';
import { openDatabase } from '../../../src/server/platform/database/database.ts';
import { createLog } from '../../../src/server/platform/log.ts';
import { Family } from '../family.ts';
import { runChalkbird, startServer } from '../server-process.ts';

/** Saves a backup of this build's demo, which fills nearly every table, and the facts to check a restore against. */
export async function keepDemo(folder: string, dataDir: string) {
  const server = await startServer('demo', { DATA_DIR: dataDir });
  const seen = await visitDemo(server.url).finally(server.stop);

  const backup = await runChalkbird(['backup', join(folder, 'demo.backup')], { DATA_DIR: dataDir }).ended;
  if (backup.code !== 0) throw new Error(backup.output);
  const facts = { rows: await countRows(dataDir), ...seen };
  writeFileSync(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
}

async function visitDemo(url: string) {
  const family = await Family.logIn(url, { email: 'parent@example.com' });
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
  return { parent, finishedLessons };
}

async function countRows(dataDir: string) {
  const { db, close } = await openDatabase({ dataDir }, createLog('error'));
  const rows: Record<string, number> = {};
  for (const name of await listTables(db))
    if (!NOT_BACKED_UP.includes(name)) rows[name] = (await sql`select from ${sql.table(name)}`.execute(db)).rows.length;
  await close();
  return rows;
}
