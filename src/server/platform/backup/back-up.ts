import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import { listOwn, readMigrationNumber } from '../database/migrate.ts';
import { RELAY_TABLES } from '../relay/relay-tables.ts';
import { SetupError } from '../setup-error.ts';
import { writeBackupFile, type Entry } from './backup-file.ts';

const ROWS_AT_A_TIME = 1000;
/** A row of these tables holds a whole file, at two characters a byte. A private file may be several megabytes. */
const FILES_AT_A_TIME: Partial<Record<string, number>> = { images: 50, private_files: 1 };

/** These tables describe this installation, and would be wrong for the one that is restored. */
export const NOT_BACKED_UP = ['warnings', ...RELAY_TABLES];

/** One snapshot of the whole school, streamed through a cursor. Returns the number of rows. */
export function backUp(database: Database, file: string): Promise<number> {
  return database
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (db) => {
      const migration = await readMigrationNumber(db);
      if (migration === 0) throw new SetupError('This database holds no school. Check DATA_DIR or DATABASE_URL.');
      await sql`set local time zone 'UTC'`.execute(db);

      let count = 0;
      async function* entries(): AsyncGenerator<Entry> {
        yield { migration };
        for (const table of await listTables(db)) {
          if (NOT_BACKED_UP.includes(table)) continue;
          yield { table };
          for await (const rows of readRows(db, table)) {
            count += rows.length;
            yield { rows };
          }
        }
      }
      await writeBackupFile(file, entries());
      return count;
    });
}

/** The school's tables, each after the tables that it references. A test checks the list against the migrations. */
export async function listTables(db: Database): Promise<string[]> {
  const names = await listOwn(db, 'table');
  const { rows } = await sql<{ name: string; needs: string[] }>`
    select relname::text as name, array(
      select other.relname::text from pg_constraint join pg_class other on other.oid = confrelid
      where conrelid = own.oid and confrelid <> own.oid and other.relname = any(${names})
    ) as needs
    from pg_class own
    where relkind = 'r' and relnamespace = current_schema()::regnamespace and relname = any(${names})
    order by relname`.execute(db);

  const ordered: string[] = [];
  while (ordered.length < rows.length) {
    const next = rows.find(
      ({ name, needs }) => !ordered.includes(name) && needs.every((need) => ordered.includes(need)),
    );
    if (!next) throw new Error('Tables refer to each other in a circle.');
    ordered.push(next.name);
  }
  return ordered;
}

async function* readRows(db: Database, table: string): AsyncGenerator<string[]> {
  await sql`declare backup no scroll cursor for select to_jsonb(whole)::text as line from ${sql.id(table)} whole`.execute(
    db,
  );
  for (;;) {
    const { rows } = await sql<{
      line: string;
    }>`fetch ${sql.lit(FILES_AT_A_TIME[table] ?? ROWS_AT_A_TIME)} from backup`.execute(db);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line);
  }
  await sql`close backup`.execute(db);
}
