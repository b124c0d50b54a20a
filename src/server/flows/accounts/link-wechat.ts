import type { ErrorCode } from '../../../contract/error-codes.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { endSessionsInWeChat, requireSession, type ParentContext } from '../../modules/accounts/sessions.ts';
import { addLink, findLink, findOpenid, recordSessionWeChat, removeLink } from '../../modules/accounts/wechat-links.ts';
import { noteUnreachableFamilies, retryUnreachable } from '../../modules/notices/failed-notices.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { identify } from './ask-wechat.ts';

export type LinkOutcome =
  'LINKED' | Extract<ErrorCode, 'WECHAT_IN_USE' | 'WECHAT_OTHER_LINKED' | 'WECHAT_NOT_CONFIRMED'>;

export async function linkWeChat(ctx: ParentContext, code: string): Promise<void> {
  const openid = await identify(ctx, code);
  const outcome = await transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, tx.viewer.id);
    await requireSession(tx);
    await recordSessionWeChat(tx, tx.viewer, openid);
    return linkIfFree(tx, tx.viewer.id, openid);
  });
  if (outcome !== 'LINKED') throw new Refusal(outcome);
}

/** An account has one WeChat, and a WeChat has one account. The caller has locked the parent. */
export async function linkIfFree(ctx: Context, parentId: string, openid: string): Promise<LinkOutcome> {
  const linked = await findOpenid(ctx, parentId);
  if (linked) return linked === openid ? 'LINKED' : 'WECHAT_OTHER_LINKED';
  if (!(await addLink(ctx, parentId, openid))) return 'WECHAT_IN_USE';
  await retryUnreachable(ctx, parentId);
  return 'LINKED';
}

/** Ends every session made within that WeChat, except the one that asks, since the phone may be lost. */
export function unlinkWeChat(ctx: Context, parentId: string, askingSessionId?: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, parentId);
    const link = await findLink(tx, { parentId });
    if (!link) return;
    await removeLink(tx, parentId);
    await endSessionsInWeChat(tx, link, askingSessionId);
    await noteUnreachableFamilies(tx, parentId);
  });
}
