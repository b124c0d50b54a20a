import type { Socket } from 'node:net';
import pg from 'pg';
import { reasonOf, type Log } from '../log.ts';
import { SetupError } from '../setup-error.ts';
import type { Connection } from './database.ts';

const CONNECT_PATIENCE_MS = 5000;
const ANSWER_PATIENCE_MS = 10_000;
/** Any number will do, as long as every Chalkbird uses it. */
const SETUP_LOCK = 0x43484b42;

export async function connectPostgres(connectionString: string, log: Log): Promise<Connection> {
  const ownBackends = new Set<number>();
  const pool = new pg.Pool({
    connectionString,
    application_name: 'chalkbird',
    max: 10,
    connectionTimeoutMillis: CONNECT_PATIENCE_MS,
    keepAlive: true,
  });
  pool.on('remove', (client) => ownBackends.delete(backendOf(client)));
  pool.on('connect', (client) => {
    ownBackends.add(backendOf(client));
    // A connection that drops is replaced at the next query. Unheard, its error would end the process.
    client.on('error', () => undefined);
    socketOf(client).on('timeout', () => socketOf(client).destroy());
  });
  pool.on('error', (error) => log.warn({ reason: reasonOf(error) }, 'A database connection dropped'));
  try {
    await pool.query('select');
  } catch (error) {
    await pool.end();
    throw new SetupError(
      `DATABASE_URL: cannot connect (${reasonOf(error)}). Check the address, and that PostgreSQL is running.`,
    );
  }

  return {
    pool,
    close: () => pool.end(),
    async exclusively(work) {
      const client = await pool.connect();
      try {
        await client.query('select pg_advisory_lock($1)', [SETUP_LOCK]);
        return await work();
      } finally {
        // The lock ends with its connection.
        client.release(true);
      }
    },
    async isUsedByOthers() {
      // A running server polls for jobs, so it always has a connection. Another role's shows no type.
      const { rows } = await pool.query<{ pid: number }>(
        `select pid from pg_stat_activity where datname = current_database() and usename is not null
          and coalesce(backend_type, 'client backend') = 'client backend'`,
      );
      return rows.some(({ pid }) => !ownBackends.has(pid));
    },
    expectQuickAnswers() {
      // A silent database loses the connection, and so the transaction. A query timeout would leave that open.
      pool.on('acquire', (client) => socketOf(client).setTimeout(ANSWER_PATIENCE_MS));
      pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
    },
  };
}

function socketOf(client: pg.PoolClient): Socket {
  return (client as unknown as { connection: { stream: Socket } }).connection.stream;
}

function backendOf(client: pg.PoolClient): number {
  return (client as unknown as { processID: number }).processID;
}
