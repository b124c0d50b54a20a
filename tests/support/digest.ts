import { sql } from 'kysely';
import type { Database } from '../../src/server/platform/database/database.ts';

/** A digest of every table's rows, the same on either kind of database. */
export function digestOf(database: Database) {
  return database.transaction().execute(async (db) => {
    await sql`set local time zone 'UTC'`.execute(db);
    const tables = await sql<{
      name: string;
    }>`select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
    const digests = tables.rows.map(
      ({ name }) =>
        sql`select ${sql.lit(name)} as name, md5(string_agg(t::text, '' order by md5(t::text) collate "C")) as digest from ${sql.table(name)} t`,
    );
    const { rows } = await sql<{ name: string; digest: string | null }>`${sql.join(digests, sql` union all `)}`.execute(
      db,
    );
    return Object.fromEntries(rows.map(({ name, digest }) => [name, digest]));
  });
}
