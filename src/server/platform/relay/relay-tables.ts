// Times here are PostgreSQL's, so that the processes' own clocks need not agree.
import { sql } from 'kysely';
import type { Database } from '../database/database.ts';

const SILENT_SINCE = sql`now() - interval '5 seconds'`;

export const RELAY_TABLES = ['relay_processes', 'relay_claims', 'relay_messages'];

/** Records that a process is alive. Returns the other live processes, and the keys that are still this one's. */
export async function beat(db: Database, processId: string): Promise<{ others: string[]; keys: string[] }> {
  const { rows } = await sql<{ others: string[]; keys: string[] }>`
    with seen as (
      insert into relay_processes values (${processId}, now()) on conflict (id) do update set seen_at = now())
    select array(select id::text from relay_processes where id <> ${processId} and seen_at > ${SILENT_SINCE}) as others,
      array(select key from relay_claims where process_id = ${processId}) as keys`.execute(db);
  return rows[0] ?? { others: [], keys: [] };
}

/** Takes a key that no living process has. Returns the process that has it now. */
export async function claim(db: Database, processId: string, key: string): Promise<string> {
  // Take the key only from a holder that is recorded as silent. A holder that has just started may have no row in this
  // statement's snapshot.
  const { rows } = await sql<{ processId: string }>`
    insert into relay_claims as held values (${key}, ${processId})
    on conflict (key) do update set process_id = case
      when exists (select from relay_processes where id = held.process_id and seen_at <= ${SILENT_SINCE})
      then excluded.process_id else held.process_id end
    returning process_id`.execute(db);
  return rows[0]?.processId ?? processId;
}

export async function unclaim(db: Database, processId: string, key: string): Promise<void> {
  await sql`delete from relay_claims where key = ${key} and process_id = ${processId}`.execute(db);
}

/** One row for each receiving process. */
export async function post(db: Database, processIds: string[], bodies: string[]): Promise<void> {
  await sql`insert into relay_messages (process_id, body)
    select * from unnest(${processIds}::uuid[], ${bodies}::text[])`.execute(db);
}

/** Takes what waits for a process, oldest first. */
export async function collect(db: Database, processId: string): Promise<string[]> {
  const { rows } = await sql<{ body: string }>`
    with taken as (delete from relay_messages where process_id = ${processId} returning position, body)
    select body from taken order by position`.execute(db);
  return rows.map(({ body }) => body);
}

/** Deletes a process that is closing, with its claims, and any that crashed over an hour ago. */
export async function forget(db: Database, closingId: string | null): Promise<void> {
  await sql`
    with gone as (
      delete from relay_processes where id = ${closingId} or seen_at < now() - interval '1 hour' returning id),
    claims as (delete from relay_claims where process_id in (select id from gone))
    delete from relay_messages where process_id in (select id from gone)
      or process_id not in (select id from relay_processes)`.execute(db);
}
