import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Log } from '../log.ts';

/** The advisory lock's key. It is arbitrary, but must be the same in every version. */
const SETUP_LOCK = 0x43484b42;
const RETRY_MS = 200;
const TELL_AFTER_TRIES = 50;
const KEEP_ALIVE_MS = 10_000;
/** More than twice the interval at which a running server queries the database (watch.ts). */
const LISTEN_MS = 7000;

/**
 * The lock belongs to a transaction, not a session, so it ends with `work` behind a pooler too. PostgreSQL also ends it
 * a minute after its holder has frozen. Others therefore wait only while the holder is alive.
 */
export async function withSetupLock<Result>(
  pool: pg.Pool,
  log: Log,
  work: (holder: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const holder = await pool.connect();
  let keepAlive;
  try {
    for (let tries = 1; !(await tryLock(holder)); tries++) {
      if (tries === TELL_AFTER_TRIES) log.warn('Waiting for another Chalkbird, which is migrating or restoring');
      await sleep(RETRY_MS);
    }
    keepAlive = setInterval(() => void holder.query('select').catch(() => undefined), KEEP_ALIVE_MS);
    return await work(holder);
  } finally {
    clearInterval(keepAlive);
    await holder.query('rollback').then(
      () => holder.release(),
      () => holder.release(true),
    );
  }
}

/** A waiting process keeps no transaction open, so it takes none of a pooler's connections from the lock's holder. */
async function tryLock(client: pg.ClientBase): Promise<boolean> {
  await client.query("begin; set local idle_in_transaction_session_timeout = '1min'");
  const { rows } = await client.query<{ locked: boolean }>('select pg_try_advisory_xact_lock($1) as locked', [
    SETUP_LOCK,
  ]);
  if (rows[0]?.locked) return true;
  await client.query('rollback');
  return false;
}

/** A running server always has a connection. The connection of another role has a null `backend_type`. */
const OTHERS = `select pid from pg_stat_activity where datname = current_database() and usename is not null
  and coalesce(backend_type, 'client backend') = 'client backend' and pid <> pg_backend_pid()`;

export async function hasOtherClients(holder: pg.ClientBase, ownBackends: Set<number>): Promise<boolean> {
  const { rows } = await holder.query<{ pid: number }>(OTHERS);
  return rows.some(({ pid }) => !ownBackends.has(pid));
}

/** A pooler keeps idle connections open, so only those that do something during `LISTEN_MS` count. */
export async function hasBusyClients(holder: pg.ClientBase): Promise<boolean> {
  await sleep(LISTEN_MS);
  const { rows } = await holder.query(`${OTHERS} and (state is distinct from 'idle' or query_start > now())`);
  return rows.length > 0;
}
