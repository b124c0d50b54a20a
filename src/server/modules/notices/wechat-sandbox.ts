// The demo's stand-in for WeChat's messages. It is only a table of this database.
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { MessageRefused } from '../../platform/message-refused.ts';
import type { FilledMessage } from './wechat-fields.ts';
import type { Follower } from './wechat-followers.ts';

const SHOWN = 10;

export async function sendInSandbox(
  ctx: Context,
  { parentId, reach }: Follower,
  { id, purpose, lines, link }: FilledMessage,
): Promise<void> {
  if (reach !== 'FOLLOWING') throw new MessageRefused('ADDRESS', 'She does not follow the account.');
  await ctx.db
    .insertInto('sandboxWechatMessages')
    .values({ id, parentId, purpose, link, lines: JSON.stringify(lines), sentAt: ctx.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The latest few messages, newest first. */
export function listSandboxMessages(ctx: Context, parentId: string): Promise<Row<'sandboxWechatMessages'>[]> {
  return ctx.db
    .selectFrom('sandboxWechatMessages')
    .selectAll()
    .where('parentId', '=', parentId)
    .orderBy('sentAt', 'desc')
    .orderBy('id')
    .limit(SHOWN)
    .execute();
}
