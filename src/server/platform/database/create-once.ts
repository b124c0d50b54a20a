import { sql } from 'kysely';
import type { Context } from '../context.ts';
import { idOfRequest } from '../request-id.ts';

/** Idempotent creation: a repeated request waits for the first one's transaction, then returns the same id. */
export async function createOnce(
  ctx: Context,
  table:
    | 'announcements'
    | 'series'
    | 'courses'
    | 'teachers'
    | 'handovers'
    | 'groups'
    | 'groupChanges'
    | 'pupilNotes'
    | 'familyNotes'
    | 'payRates'
    | 'payAdjustments',
  requestId: string,
  create: (id: string) => Promise<unknown>,
): Promise<string> {
  const id = idOfRequest(`${table} ${requestId}`);
  await sql`select pg_advisory_xact_lock(hashtextextended(${id}, 0))`.execute(ctx.db);
  if (!(await ctx.db.selectFrom(table).select('id').where('id', '=', id).executeTakeFirst())) await create(id);
  return id;
}
