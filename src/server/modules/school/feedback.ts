import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { before, HOUR } from '../../platform/clock.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';

const MAX_PER_HOUR = 20;

interface Feedback {
  parentId: string | null;
  name: string;
  phone: string;
  message: string;
  ip: string;
}

export function storeFeedback(ctx: Context, feedback: Feedback): Promise<{ id: string }> {
  return transact(ctx, async ({ db, now }) => {
    // Messages from one IP address take turns, so that the limit holds in a race.
    await sql`select pg_advisory_xact_lock(hashtextextended(${`feedback ${feedback.ip}`}, 0))`.execute(db);
    const recent = await db
      .selectFrom('feedback')
      .select('id')
      .where('ip', '=', feedback.ip)
      .where('createdAt', '>', before(now, HOUR))
      .execute();
    if (recent.length >= MAX_PER_HOUR) throw new Refusal('TOO_OFTEN');
    return db
      .insertInto('feedback')
      .values({ ...feedback, createdAt: now })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
}

export async function markFeedbackHandled(ctx: Context, id: string): Promise<void> {
  await ctx.db
    .updateTable('feedback')
    .set((eb) => ({ handledAt: eb.fn.coalesce('handledAt', eb.val(ctx.now)) }))
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}
