import { readConfig } from '../../src/server/platform/config/config.ts';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { migrate } from '../../src/server/platform/database/migrate.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { openQueue } from '../../src/server/platform/queue.ts';

export async function makeTables(env: Record<string, string>) {
  const log = createLog('error');
  const { db, pool, close } = await openDatabase(readConfig(env), log);
  await db.transaction().execute((tx) => migrate(tx));
  await (await openQueue(pool, log)).stop();
  await close();
}
