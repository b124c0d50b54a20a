// Set-based writes: one parameter for a table's rows, however many they are. Each row has the keys of the first.
import { CompiledQuery } from 'kysely';
import type { Database, NewRow, Row, Tables } from './database.ts';

export interface Write {
  table: keyof Tables;
  rows: object[];
  /** `given` is the rows, as a relation with the table's columns. */
  text: (table: string, given: string, columns: string[]) => string;
}

type Column<Table extends keyof Tables> = keyof Row<Table> & string;

/** The other columns take their defaults. `onConflict` is SQL. */
export function inserting<Table extends keyof Tables>(table: Table, rows: NewRow<Table>[], onConflict?: string): Write {
  const ending = onConflict ? ` on conflict ${onConflict}` : '';
  return {
    table,
    rows,
    text: (name, given, columns) =>
      `insert into ${name} (${columns.join()}) select ${columns.join()} from ${given}${ending}`,
  };
}

/** Sets the rows' other columns where `key` matches. With `add`, it adds to them. */
export function updating<Table extends keyof Tables>(
  table: Table,
  key: Column<Table>,
  rows: Partial<Row<Table>>[],
  { add = false } = {},
): Write {
  const by = quoted(key);
  return {
    table,
    rows,
    text(name, given, columns) {
      const changes = columns
        .filter((column) => column !== by)
        .map((column) => `${column} = ${add ? `${name}.${column} + ` : ''}given.${column}`);
      return `update ${name} set ${changes.join()} from ${given} where ${name}.${by} = given.${by}`;
    },
  };
}

/** Deletes the stored rows that match one of `rows` in all of its columns. */
export function deleting<Table extends keyof Tables>(table: Table, rows: Partial<Row<Table>>[]): Write {
  return {
    table,
    rows,
    text: (name, given, columns) =>
      `delete from ${name} using ${given} where ${columns.map((column) => `${name}.${column} = given.${column}`).join(' and ')}`,
  };
}

/** One statement, or none if there are no rows. The writes do not see each other, so no two may touch one row. */
export async function writeTogether(db: Database, writes: Write[]): Promise<void> {
  const steps: string[] = [];
  const values: string[] = [];
  for (const { table, rows, text } of writes) {
    if (!rows[0]) continue;
    const keys = Object.keys(rows[0]);
    const names = keys.map(snakeCase);
    const records = (rows as Record<string, unknown>[]).map((row) =>
      Object.fromEntries(names.map((name, place) => [name, row[keys[place] ?? '']])),
    );
    values.push(JSON.stringify(records));
    // The limit excludes no row. PostgreSQL cannot see that, so it expects few rows, and uses the index rather than a
    // scan.
    const given = `(select * from json_populate_recordset(null::${quoted(table)}, $${values.length}::text::json)
      limit (select null::integer)) given`;
    steps.push(`step${values.length} as (${text(quoted(table), given, keys.map(quoted))})`);
  }
  if (steps.length > 0) await db.executeQuery(CompiledQuery.raw(`with ${steps.join(', ')} select`, values));
}

export function insertAll<Table extends keyof Tables>(
  db: Database,
  table: Table,
  rows: NewRow<Table>[],
  { onConflict }: { onConflict?: string } = {},
): Promise<void> {
  return writeTogether(db, [inserting(table, rows, onConflict)]);
}

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, '_$&').toLowerCase();
}

function quoted(name: string): string {
  return `"${snakeCase(name)}"`;
}
