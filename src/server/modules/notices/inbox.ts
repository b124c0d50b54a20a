import { NOTICE_TOPICS, type NoticeTopic } from '../../../contract/enums.ts';
import { after, SECOND } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';

/**
 * With `until`, a notice that arrived after the parent looked stays unread. An instant on the wire has whole seconds.
 */
export async function markRead(ctx: Context, parentId: string, until?: Date): Promise<void> {
  const unread = ctx.db
    .updateTable('notices')
    .set({ readAt: ctx.now })
    .where('parentId', '=', parentId)
    .where('readAt', 'is', null);
  await (until ? unread.where('createdAt', '<', after(until, SECOND)) : unread).execute();
}

export async function listMutedTopics(ctx: Context, parentId: string): Promise<NoticeTopic[]> {
  const muted = await ctx.db.selectFrom('mutedTopics').select('topic').where('parentId', '=', parentId).execute();
  return muted.map(({ topic }) => topic);
}

export async function switchTopics(
  ctx: Context,
  parentId: string,
  wanted: Partial<Record<NoticeTopic, boolean>>,
): Promise<void> {
  for (const topic of NOTICE_TOPICS) {
    if (wanted[topic] === true)
      await ctx.db.deleteFrom('mutedTopics').where('parentId', '=', parentId).where('topic', '=', topic).execute();
    if (wanted[topic] === false)
      await ctx.db
        .insertInto('mutedTopics')
        .values({ parentId, topic })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}
