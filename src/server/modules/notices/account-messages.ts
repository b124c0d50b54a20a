// Messages to a bare address, which are in no inbox: a code, and word of a changed login. Notices are in notify.ts.
import type { Language } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import { say } from '../../platform/texts/localized.ts';
import { ACCOUNT_MESSAGE_TEXTS } from './account-message-texts.ts';
import { layOutMail } from './mail-layout.ts';

export type Channel = 'email' | 'mobile';

/** Queued messages are stored in this shape, so it only ever grows. */
export interface AccountMessage {
  kind: keyof typeof ACCOUNT_MESSAGE_TEXTS;
  channel: Channel;
  to: string;
  language: Language;
  values?: Record<string, string>;
  validMinutes?: number;
}

export function isConfigured(ctx: Context, channel: Channel): boolean {
  return Boolean(channel === 'email' ? ctx.mail : ctx.sms);
}

export function canReach(
  ctx: Context,
  { kind, channel, to }: Pick<AccountMessage, 'kind' | 'channel' | 'to'>,
): boolean {
  return Boolean(channel === 'email' ? ctx.mail : ctx.sms?.reaches(to, kind));
}

/** It leaves once the transaction has committed, and is retried until it is taken. */
export async function queueAccountMessage(ctx: Context, message: AccountMessage): Promise<void> {
  if (canReach(ctx, message)) await ctx.queue.send(ctx.db, 'notice', message);
}

/** Calls the network: never inside a transaction. */
export async function deliverAccountMessage(
  ctx: Context,
  { kind, channel, to, language, values = {}, validMinutes }: AccountMessage,
): Promise<void> {
  const school = say(ctx.settings.name, language);
  const blanks = { ...values, school, minutes: validMinutes };
  const text = say(ACCOUNT_MESSAGE_TEXTS[kind].text, language, blanks);
  if (channel === 'email' && ctx.mail) {
    const subject = say(ACCOUNT_MESSAGE_TEXTS[kind].subject, language, blanks);
    await ctx.mail.send({
      to,
      subject,
      text,
      html: layOutMail({ language, school, paragraphs: [{ text }], highlight: values.code }),
    });
  } else if (channel === 'mobile' && ctx.sms) await ctx.sms.send({ to, text, kind, values, validMinutes });
  else throw new Error(`No ${channel} service is configured.`);
}
