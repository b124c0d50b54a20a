import type { WechatReach } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import { noteUnreachableFamilies, retryUnreachable } from './failed-notices.ts';
import { findFollower, storeReach, type Follower } from './wechat-followers.ts';
import { readUsableTemplates, type Templates } from './wechat-templates.ts';

/** Whether WeChat reaches a parent, as last known, with the templates that would be used. */
export async function readReach(ctx: Context, parentId: string): Promise<{ reach: WechatReach; templates: Templates }> {
  const templates = await readUsableTemplates(ctx);
  if (Object.keys(templates).length === 0) return { reach: 'OFF', templates };
  const reach = (await findFollower(ctx, parentId))?.reach ?? 'UNLINKED';
  return { reach, templates: reach === 'FOLLOWING' ? templates : {} };
}

/** Asks WeChat, so never call it inside a transaction. If WeChat fails, what was known stands. */
export async function checkReach(ctx: Context, parentId: string): Promise<WechatReach> {
  const follower = await findFollower(ctx, parentId);
  const follows = follower && (await ctx.wechat?.isFollower(follower.openid).catch(() => undefined));
  // A parent who has turned messages off still follows. Only a delivered message shows that messages are on again.
  if (follower && follows !== undefined && !(follows && follower.reach === 'REFUSING'))
    await noteReach(ctx, follower, follows ? 'FOLLOWING' : 'NOT_FOLLOWING');
  return (await readReach(ctx, parentId)).reach;
}

/** Stores the reach, updates Today at once, and sends again what the parent missed for lack of a route. */
export async function noteReach(ctx: Context, follower: Follower, reach: Follower['reach']): Promise<void> {
  if (reach === follower.reach) return;
  await storeReach(ctx, { ...follower, reach });
  await (reach === 'FOLLOWING' ? retryUnreachable : noteUnreachableFamilies)(ctx, follower.parentId);
}
