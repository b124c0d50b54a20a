import { readConfig } from '../../src/server/platform/config/config.ts';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { migrate } from '../../src/server/platform/database/migrate.ts';
import { createLog } from '../../src/server/platform/log.ts';

export async function makeTables(env: Record<string, string>, upTo?: number) {
  const { db, close } = await openDatabase(readConfig(env), createLog('error'));
  await db.transaction().execute((tx) => migrate(tx, upTo));
  await close();
}
