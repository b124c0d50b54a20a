import type { Context } from '../../platform/context.ts';
import { before, HOUR } from '../../platform/clock.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';

const MAX_PER_HOUR = 20;

interface Feedback {
  parentId: string | null;
  name: string;
  phone: string;
  message: string;
  ip: string;
}

export async function storeFeedback(ctx: Context, feedback: Feedback): Promise<{ id: string }> {
  const recent = await ctx.db
    .selectFrom('feedback')
    .select('id')
    .where('ip', '=', feedback.ip)
    .where('createdAt', '>', before(ctx.now, HOUR))
    .execute();
  if (recent.length >= MAX_PER_HOUR) throw new Refusal('TOO_OFTEN');
  return ctx.db
    .insertInto('feedback')
    .values({ ...feedback, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
}

export async function markFeedbackHandled(ctx: Context, id: string): Promise<void> {
  await ctx.db
    .updateTable('feedback')
    .set((eb) => ({ handledAt: eb.fn.coalesce('handledAt', eb.val(ctx.now)) }))
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}
