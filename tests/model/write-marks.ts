// Which tables have been written to. Every step asks several times, and a digest of their rows took half of a run.
import { CompiledQuery, sql } from 'kysely';
import type { World } from './world.ts';

let statement: CompiledQuery | undefined;

/** By table, a mark that any committed write changes, since each new version of a row has a later `xmin`. */
export async function writeMarksOf({ school: { db } }: World) {
  if (!statement) {
    const tables = await sql<{
      name: string;
    }>`select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
    const marks = tables.rows.map(
      ({ name }) => `(select concat('${name} ', count(*), ' ', sum(xmin::text::bigint)) from ${name})`,
    );
    statement = CompiledQuery.raw(`select array[${marks.join()}] as marks`);
  }
  return (await db.executeQuery<{ marks: string[] }>(statement)).rows[0]!.marks;
}
