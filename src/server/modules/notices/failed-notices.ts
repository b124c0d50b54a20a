// What did not arrive, and who cannot be reached. Both are FAILED rows of the outbox, which Today lists.
import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import { routeAfterWeChat } from './routes.ts';
import { selectFollowers } from './wechat-followers.ts';
import { readUsableTemplates } from './wechat-templates.ts';

export async function dismissFailedNotices(ctx: Context, ids: string[]): Promise<void> {
  await ctx.db
    .updateTable('notices')
    .set({ handledAt: ctx.now })
    .where('id', 'in', ids)
    .where('delivery', '=', 'FAILED')
    .where('handledAt', 'is', null)
    .execute();
}

/**
 * Keeps one UNREACHABLE row for each family that WeChat does not reach and that has only a number which the school
 * cannot text, so that staff know before a message is missed. A dismissed row stays while that is true, and so is not
 * raised again.
 */
export async function noteUnreachableFamilies(ctx: Context, parentId?: string): Promise<void> {
  const mobileOnly = await ctx.db
    .selectFrom('parents')
    .select(['id', 'email', 'mobile'])
    .select(sql<boolean>`id in (select parent_id from notices where kind = 'UNREACHABLE')`.as('isNoted'))
    .where(sql<boolean>`email is null and mobile is not null and not locked`)
    .$if(parentId !== undefined, (query) => query.where('id', '=', parentId ?? null))
    .execute();
  const untextable = mobileOnly.filter((parent) => !routeAfterWeChat(ctx, parent));
  const inWeChat = await findReachedByWeChat(ctx, untextable);
  const unreachable = untextable.filter(({ id }) => !inWeChat.has(id));

  await ctx.db
    .deleteFrom('notices')
    .where(sql<boolean>`kind = 'UNREACHABLE'`)
    .where(sql<boolean>`parent_id not in (select unnest(${unreachable.map(({ id }) => id)}::uuid[]))`)
    .$if(parentId !== undefined, (query) => query.where('parentId', '=', parentId ?? null))
    .execute();
  const rows = unreachable
    .filter(({ isNoted }) => !isNoted)
    .map(({ id }) => ({ parentId: id, cause: `UNREACHABLE:${id}`, createdAt: ctx.now }));
  await insertAll(
    ctx.db,
    'notices',
    rows.map((row) => ({ ...row, kind: 'UNREACHABLE', delivery: 'FAILED', unreachable: 'NO_SMS' }) as const),
    { onConflict: '(cause) do nothing' },
  );
}

/** WeChat counts once it can carry a reminder or a change to a lesson. */
async function findReachedByWeChat(ctx: Context, parents: { id: string }[]): Promise<Set<string>> {
  const templates = parents.length > 0 ? await readUsableTemplates(ctx) : {};
  if (!templates.REMINDER && !templates.CHANGE) return new Set();
  const links = await selectFollowers(ctx)
    .where(sql<boolean>`link.parent_id = any(${parents.map(({ id }) => id)}::uuid[])`)
    .execute();
  return new Set(links.flatMap(({ parentId, reach }) => (reach === 'FOLLOWING' ? parentId : [])));
}

/**
 * Call it when a family has a new address, or WeChat begins to reach it. Its failed notices that are still on Today are
 * sent again.
 */
export async function retryUnreachable(ctx: Context, parentId: string): Promise<void> {
  await noteUnreachableFamilies(ctx, parentId);
  await ctx.db
    .updateTable('notices')
    .set({ delivery: 'WAITING', dueAt: ctx.now, attempts: 0, failure: null, unreachable: null })
    .set({ channel: null, wechatMiss: null, mailRefused: false })
    .where('parentId', '=', parentId)
    .where('kind', '<>', 'UNREACHABLE')
    .where('unreachable', 'is not', null)
    .where('address', 'is', null)
    .where('handledAt', 'is', null)
    .execute();
}
