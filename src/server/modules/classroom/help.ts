import type { Context } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';

/** Adds nothing while the same person's last call is still on Today. With no arrangement, the teacher is asking. */
export async function askForHelp(ctx: Context, meetingId: string, arrangementId: string | null): Promise<void> {
  await ctx.db
    .insertInto('roomHelp')
    .values({ meetingId, arrangementId, askedAt: ctx.now })
    .onConflict((open) => open.doNothing())
    .execute();
}

export async function markHelpHandled(ctx: Context, id: string): Promise<void> {
  await ctx.db
    .updateTable('roomHelp')
    .set((eb) => ({ handledAt: eb.fn.coalesce('handledAt', eb.val(ctx.now)) }))
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}
