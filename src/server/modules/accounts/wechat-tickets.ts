// A ticket remembers a visitor's WeChat id until the visitor has logged in with a code. It logs nobody in.
import { after, HOUR } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { hashOf, randomToken } from '../../platform/secrets.ts';
import { wechatAppId } from '../../platform/wechat/app-id.ts';

const TICKET_LIFE = HOUR;

export async function issueTicket(ctx: Context, openid: string): Promise<string> {
  const ticket = randomToken();
  await ctx.db
    .insertInto('wechatTickets')
    .values({ hash: hashOf(ticket), appId: wechatAppId(ctx), openid, expiresAt: after(ctx.now, TICKET_LIFE) })
    .execute();
  return ticket;
}

/** Returns the ticket's openid. A ticket works only once. */
export async function spendTicket(ctx: Context, ticket: string): Promise<string | undefined> {
  const spent = await ctx.db
    .deleteFrom('wechatTickets')
    .where('hash', '=', hashOf(ticket))
    .where('appId', '=', wechatAppId(ctx))
    .where('expiresAt', '>', ctx.now)
    .returning('openid')
    .executeTakeFirst();
  return spent?.openid;
}

export async function forgetExpiredTickets(ctx: Context): Promise<void> {
  await ctx.db.deleteFrom('wechatTickets').where('expiresAt', '<=', ctx.now).execute();
}
