import { noteLapsingHolds, noteLowCredit, noteReminders } from '../modules/notices/timed-notices.ts';
import { before, DAY } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';

/** The history has filled the inboxes. All but the last few days' are read, and none is left to be mailed. */
export async function settleNotices(ctx: Context): Promise<void> {
  for (const note of [noteReminders, noteLowCredit, noteLapsingHolds]) await note(ctx);
  await ctx.db.updateTable('notices').set({ delivery: 'SKIPPED', dueAt: null }).execute();
  await ctx.db
    .updateTable('notices')
    .set((eb) => ({ readAt: eb.ref('createdAt') }))
    .where('createdAt', '<', before(ctx.now, 3 * DAY))
    .execute();
}
