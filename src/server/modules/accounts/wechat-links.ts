import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { wechatAppId } from '../../platform/wechat/app-id.ts';

export function findLink(
  ctx: Context,
  of: { parentId: string } | { openid: string },
): Promise<Row<'wechatLinks'> | undefined> {
  return ctx.db
    .selectFrom('wechatLinks')
    .selectAll()
    .where((eb) => eb.and({ ...of, appId: wechatAppId(ctx) }))
    .executeTakeFirst();
}

/** The parent's linked WeChat, to which notices go. */
export async function findOpenid(ctx: Context, parentId: string): Promise<string | undefined> {
  return (await findLink(ctx, { parentId }))?.openid;
}

/** The WeChat of this session, which alone can pay by JSAPI. It may be a grandparent's, or one that is not linked. */
export async function findPayerOpenid(
  ctx: Context,
  viewer: { id: string; sessionId: string },
): Promise<string | undefined> {
  const session = await ctx.db
    .selectFrom('wechatSessions')
    .select('openid')
    .where('sessionId', '=', viewer.sessionId)
    .where('appId', '=', wechatAppId(ctx))
    .executeTakeFirst();
  return session?.openid ?? findOpenid(ctx, viewer.id);
}

/**
 * The caller has locked the parent and seen that there is no link. Returns false if another account has this WeChat. An
 * account that never finished its sign-up gives the WeChat up, since it cannot reach the screen that unlinks.
 */
export async function addLink(ctx: Context, parentId: string, openid: string): Promise<boolean> {
  const user = { appId: wechatAppId(ctx), openid };
  const unfinished = ctx.db.selectFrom('parents').select('id').where('complete', '=', false);
  await ctx.db
    .deleteFrom('wechatLinks')
    .where((eb) => eb.and(user).and('parentId', 'in', unfinished))
    .execute();
  // The parent may still have a link to a former service account.
  await removeLink(ctx, parentId);
  const added = await ctx.db
    .insertInto('wechatLinks')
    .values({ parentId, ...user, createdAt: ctx.now })
    .onConflict((conflict) => conflict.constraint('wechat_links_one_account').doNothing())
    .returning('parentId')
    .executeTakeFirst();
  return added !== undefined;
}

export async function removeLink(ctx: Context, parentId: string): Promise<void> {
  await ctx.db.deleteFrom('wechatLinks').where('parentId', '=', parentId).execute();
}

/** Records that a session runs in this WeChat. If that is the linked one, it no longer counts as logged out. */
export async function recordSessionWeChat(
  ctx: Context,
  viewer: { id: string; sessionId: string },
  openid: string,
): Promise<void> {
  const user = { appId: wechatAppId(ctx), openid };
  await ctx.db
    .insertInto('wechatSessions')
    .values({ sessionId: viewer.sessionId, ...user })
    .onConflict((conflict) => conflict.column('sessionId').doUpdateSet(user))
    .execute();
  await ctx.db
    .updateTable('wechatLinks')
    .set({ loggedOut: false })
    .where((eb) => eb.and({ parentId: viewer.id, ...user }))
    .execute();
}

/** A device that is paired from within a WeChat ends with that WeChat's sessions. */
export async function copySessionWeChat(ctx: Context, deviceId: string, sessionId: string): Promise<void> {
  const place = await ctx.db
    .selectFrom('wechatSessions')
    .select(['appId', 'openid'])
    .where('sessionId', '=', sessionId)
    .executeTakeFirst();
  if (place)
    await ctx.db
      .insertInto('wechatSessions')
      .values({ ...place, sessionId: deviceId })
      .execute();
}

/** Stores that the parent logged out, since WeChat may clear the browser's storage at any time. */
export async function noteLogout(ctx: Context, sessionId: string): Promise<void> {
  await ctx.db
    .updateTable('wechatLinks as link')
    .from(['sessions', 'wechatSessions as place'])
    .set({ loggedOut: true })
    .where('sessions.id', '=', sessionId)
    .where('place.sessionId', '=', sessionId)
    .whereRef('link.parentId', '=', 'sessions.parentId')
    .whereRef('link.openid', '=', 'place.openid')
    .execute();
}
