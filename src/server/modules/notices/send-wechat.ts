import type { WechatMiss } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import { ProviderSilent } from '../../platform/deadline.ts';
import { reasonOf } from '../../platform/log.ts';
import { MessageRefused } from '../../platform/message-refused.ts';
import { clearWarning, raiseWarning } from '../../platform/warnings.ts';
import { hasErrcode, WeChatError } from '../../platform/wechat/errors.ts';
import { KINDS } from './kinds.ts';
import * as delivery from './delivery.ts';
import type { Recipient } from './recipients.ts';
import { routeAfterWeChat } from './routes.ts';
import { whenUrgent } from './send-sms.ts';
import type { NamedNotice } from './true-notices.ts';
import { fillFields, type FilledMessage } from './wechat-fields.ts';
import { findFollower, type Follower } from './wechat-followers.ts';
import { noteReach } from './wechat-reach.ts';
import { sendInSandbox } from './wechat-sandbox.ts';
import { readUsableTemplates } from './wechat-templates.ts';
import { readFamilyValues, valuesOf } from './wechat-values.ts';
import { wordNotice } from './word-notice.ts';

const MESSAGES_TURNED_OFF = [43101];
/** The tries are a minute apart. WeChat may have taken the first, and drops a repeat of its id. */
const TRIES_WITHOUT_ANSWER = 2;

/**
 * The sender for one round. Once WeChat has gone silent, the round's other notices fail without asking, so a backlog
 * reaches its next route as soon as one notice would.
 */
export function wechatSender(): (ctx: Context, notices: NamedNotice[], recipient: Recipient) => Promise<void> {
  let silence: ProviderSilent | undefined;
  return async (ctx, notices, recipient) => {
    for (const notice of notices) {
      // Read for each message, so that none is sent after an unlinking.
      const follower = await findFollower(ctx, recipient.id);
      const message = follower && (await fillMessage(ctx, notice, recipient));
      if (!follower) await delivery.postpone(ctx, [notice], ctx.now);
      else if (!message) await delivery.passOn(ctx, [notice], { wechatMiss: 'NO_TEMPLATE' });
      else {
        const error = silence ?? (await deliver(ctx, follower, message).catch((thrown: unknown) => thrown));
        if (error instanceof ProviderSilent) silence = error;
        if (error) await recordFailure(ctx, notice, recipient, { follower, message, error });
        else await recordSuccess(ctx, notice, follower, message);
      }
    }
  };
}

async function fillMessage(ctx: Context, notice: NamedNotice, reader: Recipient): Promise<FilledMessage | undefined> {
  const purpose = KINDS[notice.kind].template;
  const template = purpose && (await readUsableTemplates(ctx))[purpose];
  if (!template) return undefined;
  const fields = fillFields(template.fields, valuesOf(ctx, notice, reader, await readFamilyValues(ctx, reader.id)));
  const lines = fields.flatMap(({ value, ...field }) => (value === null ? [] : { ...field, value }));
  if (lines.length < fields.length) return undefined;
  return { id: notice.id, purpose, templateId: template.templateId, lines, link: wordNotice(notice, reader).link };
}

/** A parent who did not follow the account is tried all the same, since WeChat does not report when she begins to. */
function deliver(ctx: Context, follower: Follower, message: FilledMessage): Promise<void> {
  if (!ctx.wechat) return sendInSandbox(ctx, follower, message);
  const { id, templateId, lines, link } = message;
  const values = Object.fromEntries(lines.map(({ name, value }) => [name, value]));
  return ctx.wechat.sendTemplate({ id, to: follower.openid, templateId, url: ctx.publicUrl + link, values });
}

async function recordSuccess(
  ctx: Context,
  notice: NamedNotice,
  follower: Follower,
  { templateId }: FilledMessage,
): Promise<void> {
  await delivery.markSent(ctx, [notice]);
  await noteReach(ctx, follower, 'FOLLOWING');
  await clearWarning(ctx, { kind: 'WECHAT_TEMPLATE_REFUSED', subject: templateId });
}

async function recordFailure(
  ctx: Context,
  notice: NamedNotice,
  recipient: Recipient,
  { follower, message, error }: { follower: Follower; message: FilledMessage; error: unknown },
): Promise<void> {
  const passOn = (wechatMiss: WechatMiss): Promise<void> => delivery.passOn(ctx, [notice], { wechatMiss });
  if (error instanceof MessageRefused && error.ground === 'ADDRESS') {
    const reach = hasErrcode(error.cause, MESSAGES_TURNED_OFF) ? 'REFUSING' : 'NOT_FOLLOWING';
    await noteReach(ctx, follower, reach);
    return passOn(reach);
  }

  ctx.log.warn({ err: error }, 'A notice could not be sent by WeChat');
  if (error instanceof MessageRefused) {
    await raiseWarning(ctx, { kind: 'WECHAT_TEMPLATE_REFUSED', subject: message.templateId }, error);
    return passOn('TEMPLATE_REFUSED');
  }
  const hasHadItsTries = error instanceof WeChatError || notice.attempts + 1 >= TRIES_WITHOUT_ANSWER;
  if (hasHadItsTries && canGoOtherwise(ctx, notice, recipient)) return passOn('UNAVAILABLE');
  return delivery.markFailed(ctx, [notice], reasonOf(error));
}

/** A notice that no other route would carry stays with WeChat, for as many tries as a mail gets. */
function canGoOtherwise(ctx: Context, notice: NamedNotice, recipient: Recipient): boolean {
  const route = routeAfterWeChat(ctx, recipient, [notice.kind]);
  const urgentFrom = whenUrgent(ctx, notice);
  return route === 'MAIL' || (route === 'SMS' && urgentFrom !== undefined && urgentFrom <= ctx.now);
}
