import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';

/** An id is a notice's, or that of a queued message which has no notice, such as a warning to an old address. */
export async function dismissFailedNotices(ctx: Context, ids: string[]): Promise<void> {
  await ctx.db
    .updateTable('notices')
    .set({ handledAt: ctx.now })
    .where('id', 'in', ids)
    .where('delivery', '=', 'FAILED')
    .where('handledAt', 'is', null)
    .execute();
  await sql`delete from pgboss.job where name = 'notice' and state = 'failed' and id = any(${ids})`.execute(ctx.db);
}
