import { sql } from 'kysely';
import type { Database, NewRow, Tables } from './database.ts';

/**
 * One statement with one parameter, however many the rows. Each row has the keys of the first, and the other columns
 * take their defaults. `onConflict` is SQL.
 */
export async function insertAll<Table extends keyof Tables>(
  db: Database,
  table: Table,
  rows: NewRow<Table>[],
  { onConflict }: { onConflict?: string } = {},
): Promise<void> {
  if (!rows[0]) return;
  const keys = Object.keys(rows[0]);
  const names = keys.map((key) => [key, key.replace(/[A-Z]/g, '_$&').toLowerCase()] as const);
  const records = rows.map((row: Record<string, unknown>) =>
    Object.fromEntries(names.map(([key, name]) => [name, row[key]])),
  );
  const columns = sql.join(keys.map((key) => sql.ref(key)));
  await sql`insert into ${sql.table(table)} (${columns})
    select ${columns} from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(records)}::text::json)
    ${sql.raw(onConflict ? `on conflict ${onConflict}` : '')}`.execute(db);
}
