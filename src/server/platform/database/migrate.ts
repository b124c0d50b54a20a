import { sql, type Transaction } from 'kysely';
import { reasonOf } from '../log.ts';
import { SetupError } from '../setup-error.ts';
import type { Database, Tables } from './database.ts';
import schoolAndAccounts from './migrations/0001-school-and-accounts.ts';
import catalogAndTeachers from './migrations/0002-catalog-and-teachers.ts';
import timetable from './migrations/0003-timetable.ts';
import money from './migrations/0004-money.ts';
import staff from './migrations/0005-staff.ts';
import timetableChanges from './migrations/0006-timetable-changes.ts';
import corrections from './migrations/0007-corrections.ts';
import refunds from './migrations/0008-refunds.ts';
import notices from './migrations/0009-notices.ts';
import planner from './migrations/0010-planner.ts';
import warnings from './migrations/0011-warnings.ts';
import outbox from './migrations/0012-outbox.ts';
import assumedZones from './migrations/0013-assumed-zones.ts';
import moneyRecords from './migrations/0014-money-records.ts';
import currencies from './migrations/0015-currencies.ts';
import providers from './migrations/0016-providers.ts';
import wechatPay from './migrations/0017-wechat-pay.ts';
import directPayments from './migrations/0018-direct-payments.ts';
import wechat from './migrations/0019-wechat.ts';
import noticeRoutes from './migrations/0020-notice-routes.ts';
import home from './migrations/0021-home.ts';
import returningCoupons from './migrations/0022-returning-coupons.ts';
import devices from './migrations/0023-devices.ts';
import slides from './migrations/0024-slides.ts';
import homework from './migrations/0025-homework.ts';
import skills from './migrations/0026-skills.ts';
import pupilNotes from './migrations/0027-pupil-notes.ts';
import classroom from './migrations/0028-classroom.ts';
import extraLessons from './migrations/0029-extra-lessons.ts';
import handovers from './migrations/0030-handovers.ts';
import groupChanges from './migrations/0031-group-changes.ts';
import waitlists from './migrations/0032-waitlists.ts';
import familyViews from './migrations/0033-family-views.ts';
import announcements from './migrations/0034-announcements.ts';
import teacherPay from './migrations/0035-teacher-pay.ts';
import books from './migrations/0036-books.ts';
import nameKeysAndReferences from './migrations/0037-name-keys-and-references.ts';
import keptCosts from './migrations/0038-kept-costs.ts';
import sortIndexes from './migrations/0039-sort-indexes.ts';

/** Append only: a released migration is never edited. Write no SQL newer than PostgreSQL 15. */
const MIGRATIONS = [
  ['0001-school-and-accounts', schoolAndAccounts],
  ['0002-catalog-and-teachers', catalogAndTeachers],
  ['0003-timetable', timetable],
  ['0004-money', money],
  ['0005-staff', staff],
  ['0006-timetable-changes', timetableChanges],
  ['0007-corrections', corrections],
  ['0008-refunds', refunds],
  ['0009-notices', notices],
  ['0010-planner', planner],
  ['0011-warnings', warnings],
  ['0012-outbox', outbox],
  ['0013-assumed-zones', assumedZones],
  ['0014-money-records', moneyRecords],
  ['0015-currencies', currencies],
  ['0016-providers', providers],
  ['0017-wechat-pay', wechatPay],
  ['0018-direct-payments', directPayments],
  ['0019-wechat', wechat],
  ['0020-notice-routes', noticeRoutes],
  ['0021-home', home],
  ['0022-returning-coupons', returningCoupons],
  ['0023-devices', devices],
  ['0024-slides', slides],
  ['0025-homework', homework],
  ['0026-skills', skills],
  ['0027-pupil-notes', pupilNotes],
  ['0028-classroom', classroom],
  ['0029-extra-lessons', extraLessons],
  ['0030-handovers', handovers],
  ['0031-group-changes', groupChanges],
  ['0032-waitlists', waitlists],
  ['0033-family-views', familyViews],
  ['0034-announcements', announcements],
  ['0035-teacher-pay', teacherPay],
  ['0036-books', books],
  ['0037-name-keys-and-references', nameKeysAndReferences],
  ['0038-kept-costs', keptCosts],
  ['0039-sort-indexes', sortIndexes],
] as const;

export const LATEST_MIGRATION = MIGRATIONS.length;
const NOT_PERMITTED = '42501';

/** Inside the caller's transaction, so that it is all or nothing. A restore stops at its backup's number. */
export async function migrate(db: Transaction<Tables>, upTo: number = LATEST_MIGRATION): Promise<void> {
  const applied = await readMigrationNumber(db);
  try {
    if (applied === 0) await sql`create table migrations (name text primary key)`.execute(db);
    for (const [name, script] of MIGRATIONS.slice(applied, upTo)) {
      await sql.raw(script).execute(db.withoutPlugins());
      await sql`insert into migrations values (${name})`.execute(db);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== NOT_PERMITTED) throw error;
    throw new SetupError(
      `DATABASE_URL: its user may not set this database up (${reasonOf(error)}). As PostgreSQL's administrator, run ALTER DATABASE <database> OWNER TO <user>, and in that database GRANT CREATE ON SCHEMA public TO <user>.`,
    );
  }
}

/** Lists the objects that the applied migrations created. The database may also hold other programs' objects. */
export async function listOwn(db: Database, kind: 'table' | 'function' | 'domain'): Promise<string[]> {
  const creation = new RegExp(`^create ${kind} (\\w+)`, 'gm');
  return MIGRATIONS.slice(0, await readMigrationNumber(db)).flatMap(([, script]) =>
    [...script.matchAll(creation)].map(([, name]) => String(name)),
  );
}

/** The number of applied migrations; 0 if empty. A database newer than the program is refused. */
export async function readMigrationNumber(db: Database): Promise<number> {
  const table =
    await sql`select from pg_tables where schemaname = current_schema() and tablename = 'migrations'`.execute(db);
  if (table.rows.length === 0) return 0;
  const { rows } = await sql<{ name: string }>`select name from migrations order by name`.execute(db);
  const unknown = rows.find(({ name }, index) => name !== MIGRATIONS[index]?.[0]);
  if (unknown)
    throw new SetupError(
      `This database has migration ${unknown.name}, which is newer than this program. Upgrade Chalkbird.`,
    );
  return rows.length;
}
