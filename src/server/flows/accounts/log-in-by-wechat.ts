import { lockParent, type ParentRow } from '../../modules/accounts/parents.ts';
import { startSession, type Tokens } from '../../modules/accounts/sessions.ts';
import { findLink } from '../../modules/accounts/wechat-links.ts';
import { issueTicket } from '../../modules/accounts/wechat-tickets.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { identify } from './ask-wechat.ts';

/**
 * Returns a session if this WeChat is linked, and a ticket if it is not. Returns neither if the parent logged out and
 * has not asked to log in again.
 */
export async function logInByWeChat(
  ctx: Context,
  code: string,
  isAutomatic: boolean,
): Promise<{ session?: Tokens & { parent: ParentRow }; ticket?: string }> {
  const openid = await identify(ctx, code);
  return transact(ctx, async (tx) => {
    const seen = await findLink(tx, { openid });
    const parent = seen && (await lockParent(tx, seen.parentId));
    // The link may have ended while this waited for the parent's lock.
    const link = parent && (await findLink(tx, { parentId: parent.id }));
    if (!parent || link?.openid !== openid) return { ticket: await issueTicket(tx, openid) };
    if (link.loggedOut && isAutomatic) return {};
    return { session: { parent, ...(await startSession(tx, parent.id, openid)) } };
  });
}
