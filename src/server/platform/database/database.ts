import { CamelCasePlugin, Kysely, PostgresDialect, type Insertable, type Selectable } from 'kysely';
import pg from 'pg';
import { systemClock } from '../clock.ts';
import type { Log } from '../log.ts';
import type { Connection, DatabaseLocation } from './connection.ts';
import { EMBEDDED_FILE_LIMIT } from './disk.ts';
import { connectPostgres } from './postgres.ts';
import { withPreparedStatements } from './prepared.ts';
import type { AccountTables } from './tables/accounts.ts';
import type { AnnouncementTables } from './tables/announcements.ts';
import type { CatalogTables } from './tables/catalog.ts';
import type { FamilyTables } from './tables/families.ts';
import type { FileTables } from './tables/files.ts';
import type { ClassroomTables } from './tables/classroom.ts';
import type { HomeworkTables } from './tables/homework.ts';
import type { MoneyTables } from './tables/money.ts';
import type { NoticeTables } from './tables/notices.ts';
import type { PayTables } from './tables/pay.ts';
import type { SkillTables } from './tables/skills.ts';
import type { StaffTables } from './tables/staff.ts';
import type { TimetableTables } from './tables/timetable.ts';
import type { WarningTables } from './tables/warnings.ts';
import type { WeChatTables } from './tables/wechat.ts';
import { trackTroubles, type Troubles } from './troubles.ts';

export interface Tables
  extends
    AccountTables,
    AnnouncementTables,
    CatalogTables,
    FamilyTables,
    FileTables,
    ClassroomTables,
    TimetableTables,
    HomeworkTables,
    MoneyTables,
    NoticeTables,
    PayTables,
    SkillTables,
    StaffTables,
    WarningTables,
    WeChatTables {}
export type Database = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type NewRow<Table extends keyof Tables> = Insertable<Tables[Table]>;

// pg would read a date as local midnight, which shifts birthdays, and a count as a string.
pg.types.setTypeParser(pg.types.builtins.DATE, (date) => date);
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
// pg would also send instants in the process's own zone, by the runtime's stale rules.
pg.defaults.parseInputDatesAsUTC = true;

export async function openDatabase(
  location: DatabaseLocation,
  log: Log,
  clock = systemClock,
): Promise<Connection & { db: Database; troubles: Troubles; fileLimit?: number }> {
  const connection = location.databaseUrl
    ? await connectPostgres(location.databaseUrl, log)
    : await (await import('./embedded.ts')).openEmbedded(location, log);
  const troubles = trackTroubles(location, clock);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: withPreparedStatements(connection, troubles.note) }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  return { ...connection, db, troubles, fileLimit: location.databaseUrl ? undefined : EMBEDDED_FILE_LIMIT };
}
