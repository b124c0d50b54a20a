import { CamelCasePlugin, Kysely, PostgresDialect, type Insertable, type Selectable } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import { connectPostgres } from './postgres.ts';
import { withPreparedStatements } from './prepared.ts';
import type { AccountTables } from './tables/accounts.ts';
import type { CatalogTables } from './tables/catalog.ts';
import type { MoneyTables } from './tables/money.ts';
import type { NoticeTables } from './tables/notices.ts';
import type { StaffTables } from './tables/staff.ts';
import type { TimetableTables } from './tables/timetable.ts';

export interface Tables extends AccountTables, CatalogTables, TimetableTables, MoneyTables, NoticeTables, StaffTables {}
export type Database = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type NewRow<Table extends keyof Tables> = Insertable<Tables[Table]>;

export interface DatabaseLocation {
  databaseUrl?: string;
  dataDir: string;
  /** Refuses to make a new embedded database. */
  mustExist?: boolean;
}

export interface Connection {
  pool: pg.Pool;
  close: () => Promise<void>;
  /** Runs while no other process sets this database up, so that those which start together migrate once. */
  exclusively: <Result>(work: () => Promise<Result>) => Promise<Result>;
  isUsedByOthers: () => Promise<boolean>;
  /** From now on, silence or a held lock is given up on. Setting up, a backup or a restore takes as long as it needs. */
  expectQuickAnswers: () => void;
}

// pg would read a date as local midnight, which shifts birthdays, and a count as a string.
pg.types.setTypeParser(pg.types.builtins.DATE, (date) => date);
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
// It would also send instants in the process's own zone, by the runtime's stale rules.
pg.defaults.parseInputDatesAsUTC = true;

export async function openDatabase(location: DatabaseLocation, log: Log): Promise<Connection & { db: Database }> {
  const connection = location.databaseUrl
    ? await connectPostgres(location.databaseUrl, log)
    : await (await import('./embedded.ts')).openEmbedded(location, log);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: withPreparedStatements(connection.pool) }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  return { ...connection, db };
}
