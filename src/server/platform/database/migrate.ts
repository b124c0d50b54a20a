import { Migrator, sql, type Migration } from 'kysely';
import { SetupError } from '../setup-error.ts';
import type { Database } from './database.ts';
import schoolAndAccounts from './migrations/0001-school-and-accounts.ts';
import catalogAndTeachers from './migrations/0002-catalog-and-teachers.ts';
import timetable from './migrations/0003-timetable.ts';
import money from './migrations/0004-money.ts';

/** Append only: a released migration is never edited. Write no SQL newer than PostgreSQL 15. */
const MIGRATIONS = {
  '0001-school-and-accounts': schoolAndAccounts,
  '0002-catalog-and-teachers': catalogAndTeachers,
  '0003-timetable': timetable,
  '0004-money': money,
};

/** All or nothing, and under a lock, so processes that start together migrate once. */
export async function migrate(db: Database): Promise<void> {
  await refuseNewerDatabase(db);
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, script]) => [name, asMigration(script)]),
  );
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });
  const { error } = await migrator.migrateToLatest();
  if (error) throw new Error('The database could not be migrated, and is unchanged.', { cause: error });
}

function asMigration(script: string): Migration {
  return {
    async up(db) {
      await sql.raw(script).execute(db);
    },
  };
}

async function refuseNewerDatabase(db: Database): Promise<void> {
  const { rows } = await sql<{ found: boolean }>`select to_regclass('kysely_migration') is not null as found`.execute(
    db,
  );
  if (!rows[0]?.found) return;
  const applied = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  const unknown = applied.rows.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new SetupError(
      `This database has migration ${unknown.name}, which is newer than this program. Upgrade Chalkbird.`,
    );
  }
}
