// Which route a parent's notices will take, for the screens that say so. The outbox decides as each one falls due.
import { isAnnouncement } from '../../../contract/announcements.ts';
import { NOTICE_KINDS, type Channel, type NoticeKind } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import { KINDS } from './kinds.ts';
import type { Recipient } from './recipients.ts';
import type { Templates } from './wechat-templates.ts';

type Addresses = Pick<Recipient, 'email' | 'mobile'>;

/** `templates` is empty for a parent whom WeChat does not reach. */
export function routeOf(ctx: Context, kind: NoticeKind, to: Addresses, templates: Templates): Channel | undefined {
  const { template } = KINDS[kind];
  return template && templates[template] ? 'WECHAT' : routeAfterWeChat(ctx, to, [kind]);
}

/** The route for any of these kinds. An SMS costs the school money, so only a parent who cannot be mailed gets any. */
export function routeAfterWeChat(
  ctx: Context,
  { email, mobile }: Addresses,
  kinds: readonly NoticeKind[] = NOTICE_KINDS.filter((kind) => !isAnnouncement(kind)),
): 'MAIL' | 'SMS' | undefined {
  if (email && ctx.mail) return 'MAIL';
  return kinds.some((kind) => isTextable(ctx, mobile, kind)) ? 'SMS' : undefined;
}

export function isTextable(ctx: Context, mobile: string | null, kind: NoticeKind): boolean {
  const { sms } = KINDS[kind];
  return Boolean(mobile && sms && ctx.sms?.reaches(mobile, sms));
}
