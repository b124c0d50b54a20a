import pg from 'pg';
import { reasonOf, type Log } from '../log.ts';
import { SetupError } from '../setup-error.ts';
import type { Connection } from './connection.ts';
import { hasBusyClients, hasOtherClients, withSetupLock } from './setup-lock.ts';
import { backendOf, checkOnSilence, socketOf } from './silence.ts';

const POOL_WAIT_MS = 5000;
const SILENCE_MS = 10_000;
/**
 * Deadlines that PostgreSQL enforces, so that a frozen or disconnected server cannot keep a family locked or a statement
 * running. They are set by a statement, since a pooler may refuse them as start-up options.
 */
const LIMITS = {
  serving: ["lock_timeout = '8s'", "idle_in_transaction_session_timeout = '15s'", "statement_timeout = '12s'"],
  longWork: ["lock_timeout = '1min'", 'idle_in_transaction_session_timeout = 0', 'statement_timeout = 0'],
};
const BEGINS = /^(begin|start transaction)\b/;

export async function connectPostgres(connectionString: string, log: Log): Promise<Connection> {
  const config = {
    connectionString,
    application_name: 'chalkbird',
    connectionTimeoutMillis: POOL_WAIT_MS,
    keepAlive: true,
  };
  const ownBackends = new Set<number>();
  const modes = new WeakMap<pg.ClientBase, keyof typeof LIMITS>();
  let mode: keyof typeof LIMITS = 'longWork';
  let isPooled = false;

  // A serving process closes a silent socket, which ends its transaction. A query timeout would not end it.
  function onSilence(client: pg.ClientBase): void {
    if (mode === 'serving') socketOf(client).destroy();
    else void checkOnSilence(client, config, isPooled);
  }

  const pool = new pg.Pool({ ...config, max: 10 });
  pool.on('connect', (client) => {
    const socket = socketOf(client);
    ownBackends.add(backendOf(client));
    // A connection that drops is replaced at the next query. With no listener, its error would end the process.
    client.on('error', () => undefined);
    socket.on('timeout', () => onSilence(client));
    // A silent peer would never acknowledge the closing.
    socket.on('finish', () => socket.destroy());
  });
  pool.on('acquire', (client) => socketOf(client).setTimeout(SILENCE_MS));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
  pool.on('remove', (client) => ownBackends.delete(backendOf(client)));
  pool.on('error', (error) => log.warn({ reason: reasonOf(error) }, 'A database connection dropped'));
  try {
    ({ isPooled } = await checkDatabase(pool));
  } catch (error) {
    await pool.end();
    throw error;
  }

  const settings = (command: string): string => LIMITS[mode].map((limit) => `${command} ${limit}`).join('; ');
  return {
    pool,
    isPooled,
    async send(client, { name, text, values }) {
      // Behind a pooler, a setting or a prepared statement would stay with a session that goes to someone else.
      if (isPooled) return client.query(BEGINS.test(text) ? `${text}; ${settings('set local')}` : text, values);
      if (modes.get(client) !== mode) {
        modes.set(client, mode);
        await client.query(settings('set'));
      }
      return client.query({ name, text, values });
    },
    close: () => pool.end(),
    exclusively: (work) =>
      withSetupLock(pool, log, (holder) =>
        work(() => (isPooled ? hasBusyClients(holder) : hasOtherClients(holder, ownBackends))),
      ),
    expectQuickAnswers() {
      mode = 'serving';
    },
  };
}

async function checkDatabase(pool: pg.Pool): Promise<{ isPooled: boolean }> {
  const { encoding, isPooled } = await readFacts(pool).catch((error: unknown) => {
    throw new SetupError(
      /statement pooling/.test(reasonOf(error))
        ? 'DATABASE_URL: it leads to a pooler that allows no transactions. Set its pool_mode to transaction or session.'
        : `DATABASE_URL: cannot connect (${reasonOf(error)}). Check the address, and that PostgreSQL is running.`,
    );
  });
  if (encoding !== 'UTF8') {
    throw new SetupError(
      `DATABASE_URL: this database's encoding is ${String(encoding)}, and names in every language need UTF8. Make another with CREATE DATABASE <database> OWNER <user> ENCODING 'UTF8' TEMPLATE template0.`,
    );
  }
  if (isPooled) await checkPooler(pool);
  return { isPooled };
}

async function readFacts(pool: pg.Pool): Promise<{ encoding?: string; isPooled: boolean }> {
  const client = await pool.connect();
  try {
    await client.query('begin');
    const { rows } = await client.query<{ encoding: string; backend: number }>(
      "select current_setting('server_encoding') as encoding, pg_backend_pid() as backend",
    );
    await client.query('rollback');
    return { encoding: rows[0]?.encoding, isPooled: rows[0]?.backend !== backendOf(client) };
  } finally {
    client.release();
  }
}

/** Setup holds its lock on one connection and works on another, so a pool of one would wait for itself. */
async function checkPooler(pool: pg.Pool): Promise<void> {
  const first = await pool.connect();
  try {
    await first.query('begin');
    await pool.query({ text: 'select', query_timeout: POOL_WAIT_MS } as pg.QueryConfig).catch((error: unknown) => {
      throw new SetupError(
        `DATABASE_URL: its pooler gives no second connection (${reasonOf(error)}). Set its pool size to 10 for each Chalkbird process.`,
      );
    });
  } finally {
    await first.query('rollback').finally(() => first.release());
  }
}
