// Whether the school's account can write to a linked parent. WeChat tells us when asked, and by refusing a message.
import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { wechatAppId } from '../../platform/wechat/app-id.ts';

export type Follower = Row<'wechatFollowers'>;

/**
 * Every link to the school's account. Real WeChat is assumed to reach a parent until it says otherwise. The demo's
 * stand-in starts out not reaching anyone.
 */
export function selectFollowers(ctx: Context) {
  return ctx.db
    .selectFrom('wechatLinks as link')
    .leftJoin('wechatFollowers as known', (join) =>
      join.onRef('known.parentId', '=', 'link.parentId').onRef('known.openid', '=', 'link.openid'),
    )
    .select(['link.parentId', 'link.openid'])
    .select(sql<Follower['reach']>`coalesce(reach, ${ctx.wechat ? 'FOLLOWING' : 'NOT_FOLLOWING'})`.as('reach'))
    .where('link.appId', '=', wechatAppId(ctx));
}

export function findFollower(ctx: Context, parentId: string): Promise<Follower | undefined> {
  return selectFollowers(ctx).where('link.parentId', '=', parentId).executeTakeFirst();
}

/** Stores nothing if the parent has unlinked meanwhile. */
export async function storeReach(ctx: Context, { parentId, openid, reach }: Follower): Promise<void> {
  await sql`
    insert into wechat_followers (parent_id, openid, reach)
    select parent_id, openid, ${reach} from wechat_links where parent_id = ${parentId} and openid = ${openid} for key share
    on conflict (parent_id) do update set openid = excluded.openid, reach = excluded.reach`.execute(ctx.db);
}
