import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Runtime } from './context.ts';
import type { Database } from './database/database.ts';
import { clearWarning, listWarnings, storeWarning } from './warnings.ts';

const EVERY_MS = 3000;

/**
 * Queries the database every few seconds. That way an outage is noticed with no request coming, its warning is stored
 * once it is over, a full disk's warning ends once there is room, and a restore can tell that a server is running.
 * Returns a function that stops it.
 */
export function keepWatch(runtime: Runtime): () => Promise<void> {
  const stopping = new AbortController();
  async function watch(): Promise<void> {
    while (await sleep(EVERY_MS, true, { signal: stopping.signal }).catch(() => false))
      // `troubles` has noted whatever the database answered.
      await lookOnce(runtime).catch(() => undefined);
  }
  const watching = watch();
  return () => {
    stopping.abort();
    return watching;
  };
}

async function lookOnce(runtime: Runtime): Promise<void> {
  const { unsaved } = runtime.troubles;
  const isFull = (await listWarnings(runtime)).some(({ kind }) => kind === 'DISK_FULL');
  if (isFull && (await tryWriting(runtime.db))) {
    unsaved.delete('DISK_FULL');
    await clearWarning(runtime, { kind: 'DISK_FULL' });
  }
  for (const [kind, warning] of [...unsaved]) {
    await storeWarning(runtime, warning);
    if (unsaved.get(kind) === warning) unsaved.delete(kind);
  }
}

/** PostgreSQL does not say how much room it has, so this writes a megabyte, and keeps none of it. */
export function tryWriting(database: Database): Promise<boolean> {
  return database
    .transaction()
    .execute((db) => sql`create temporary table room on commit drop as select generate_series(1, 30000)`.execute(db))
    .then(
      () => true,
      () => false,
    );
}
