import type { Context } from '../../platform/context.ts';
import { randomToken } from '../../platform/secrets.ts';

export const FEED_PATH = '/api/calendar.ics';

/** A teacher's feed belongs to the login, so that someone who takes over the timetable does not share its address. */
type Owner = 'parentId' | 'staffId';

/** The feed's address, created when it is first asked for. */
export function feedUrl(ctx: Context, owner: Owner, id: string): Promise<string> {
  return storeSecret(ctx, owner, id, 'calendarFeeds.secret');
}

export function resetFeed(ctx: Context, owner: Owner, id: string): Promise<string> {
  return storeSecret(ctx, owner, id, 'excluded.secret');
}

/** Ends a feed for good: whoever holds the login next gets a new address. */
export async function endStaffFeed(ctx: Context, staffId: string): Promise<void> {
  await ctx.db.deleteFrom('calendarFeeds').where('staffId', '=', staffId).execute();
}

async function storeSecret(
  ctx: Context,
  owner: Owner,
  id: string,
  kept: 'calendarFeeds.secret' | 'excluded.secret',
): Promise<string> {
  const { secret } = await ctx.db
    .insertInto('calendarFeeds')
    .values({ secret: randomToken(), [owner]: id })
    .onConflict((conflict) => conflict.column(owner).doUpdateSet((eb) => ({ secret: eb.ref(kept) })))
    .returning('secret')
    .executeTakeFirstOrThrow();
  return `${ctx.publicUrl}${FEED_PATH}?key=${secret}`;
}
