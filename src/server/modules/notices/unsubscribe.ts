import type { Context } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { switchTopics } from './inbox.ts';

/** The address that a mail program's own Unsubscribe button calls. */
export const UNSUBSCRIBE_PATH = '/api/unsubscribe';
export const UNSUBSCRIBE_SCREEN = '/unsubscribe';

/** Needs no login. The key is the random id of a promotion sent to the parent, and it can do nothing else. */
export async function unsubscribe(ctx: Context, key: string): Promise<void> {
  const { parentId } = await ctx.db
    .selectFrom('notices')
    .select('parentId')
    .where('id', '=', key)
    .where('kind', '=', 'PROMOTION')
    .$narrowType<{ parentId: string }>()
    .executeTakeFirstOrThrow(notFound);
  await switchTopics(ctx, parentId, { PROMOTION: false });
}
