import { CamelCasePlugin, Kysely, PostgresDialect, type Insertable, type Selectable } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { SetupError } from '../setup-error.ts';
import type { AccountTables } from './tables/accounts.ts';
import type { CatalogTables } from './tables/catalog.ts';
import type { MoneyTables } from './tables/money.ts';
import type { TimetableTables } from './tables/timetable.ts';

export interface Tables extends AccountTables, CatalogTables, TimetableTables, MoneyTables {}
export type Database = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type NewRow<Table extends keyof Tables> = Insertable<Tables[Table]>;

export interface DatabaseLocation {
  databaseUrl?: string;
  dataDir: string;
}

export interface Connection {
  pool: pg.Pool;
  close: () => Promise<void>;
}

// pg would read a date as local midnight, which shifts birthdays, and a count as a string.
pg.types.setTypeParser(pg.types.builtins.DATE, (date) => date);
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
// It would also send instants in the process's own zone, by the runtime's stale rules.
pg.defaults.parseInputDatesAsUTC = true;

export async function openDatabase(location: DatabaseLocation, log: Logger): Promise<Connection & { db: Database }> {
  const connection = location.databaseUrl
    ? await connect(location.databaseUrl, log)
    : await (await import('./embedded.ts')).openEmbedded(location.dataDir, log);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: connection.pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  return { ...connection, db };
}

async function connect(connectionString: string, log: Logger): Promise<Connection> {
  const pool = new pg.Pool({ connectionString, max: 10, connectionTimeoutMillis: 10_000 });
  // A connection that drops is replaced at the next query. Unheard, its error would end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  pool.on('error', (error) => log.warn({ reason: error.message }, 'A database connection dropped'));
  try {
    await pool.query('select');
  } catch (error) {
    await pool.end();
    const reason =
      error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);
    throw new SetupError(
      `DATABASE_URL: cannot connect (${reason}). Check the address, and that PostgreSQL is running.`,
    );
  }
  return { pool, close: () => pool.end() };
}
