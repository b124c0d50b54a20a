import type { Context } from '../../platform/context.ts';
import type { Language } from '../../../contract/enums.ts';
import { say } from '../../platform/texts/localized.ts';
import { NOTICE_TEXTS } from './notice-texts.ts';

export type Channel = 'email' | 'mobile';

/** Queued notices are stored in this shape, so it only ever grows. */
export interface Notice {
  kind: keyof typeof NOTICE_TEXTS;
  channel: Channel;
  to: string;
  language: Language;
  values?: Record<string, string | number>;
}

export function canDeliver(ctx: Context, channel: Channel): boolean {
  return Boolean(channel === 'email' ? ctx.mail : ctx.sms);
}

/** It leaves once the transaction has committed, and is retried until it is taken. */
export async function queueNotice(ctx: Context, notice: Notice): Promise<void> {
  if (canDeliver(ctx, notice.channel)) await ctx.queue.send(ctx.db, 'notice', notice);
}

/** Calls the network: never inside a transaction. */
export async function deliverNotice(ctx: Context, { kind, channel, to, language, values }: Notice): Promise<void> {
  const blanks = { ...values, school: say(ctx.settings.name, language) };
  const text = say(NOTICE_TEXTS[kind].text, language, blanks);
  if (channel === 'email' && ctx.mail)
    await ctx.mail.send({ to, subject: say(NOTICE_TEXTS[kind].subject, language, blanks), text });
  else if (channel === 'mobile' && ctx.sms) await ctx.sms.send({ to, text });
  else throw new Error(`No ${channel} service is configured.`);
}
