import { isAnnouncement } from '../../../contract/announcements.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Mail } from '../../platform/mail.ts';
import type { TextMessage } from '../../platform/sms/sms.ts';
import { say } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { composeAnnouncement } from './compose-announcement.ts';
import { KINDS } from './kinds.ts';
import { layOutMail, layOutText, type Paragraph } from './mail-layout.ts';
import type { Recipient } from './recipients.ts';
import type { NamedNotice } from './true-notices.ts';
import { templateValues, wordNotice } from './word-notice.ts';

/** The longest that Twilio keeps trying is ten hours. */
const MAX_SMS_MINUTES = 600;

/** One mail for one recipient's notices of one kind. */
export function composeMail(
  ctx: Context,
  notices: [NamedNotice, ...NamedNotice[]],
  recipient: Recipient,
): Omit<Parameters<Mail['send']>[0], 'to'> {
  const { language, zoneId } = recipient;
  const { id, kind, wording } = notices[0];
  if (isAnnouncement(kind) && wording) return composeAnnouncement(ctx, { ...wording, kind, noticeId: id }, language);
  const { action, topic } = KINDS[kind];
  const options = { locale: language };
  const school = say(ctx.settings.name, language);
  const words = notices.map((notice) => wordNotice(notice, recipient));

  const paragraphs = words.map(({ text, link }, index): Paragraph => {
    const isRepeated = words[index + 1]?.link === link;
    return { text, link: isRepeated ? undefined : { label: action({}, options), url: ctx.publicUrl + link } };
  });
  const footer: Paragraph = {
    text: notices[0].happensAt ? m.mail_zone({ city: cityOf(zoneId, language) }, options) : '',
    link:
      topic && notices[0].parentId
        ? { label: m.mail_switches({}, options), url: `${ctx.publicUrl}/noticeSettings` }
        : undefined,
  };
  return {
    subject: `${m[`title_${kind}`]({}, options)}${notices.length > 1 ? ` (${notices.length})` : ''} · ${school}`,
    text: layOutText([...paragraphs, footer]),
    html: layOutMail(ctx, { language, school, paragraphs, footer }),
  };
}

export function composeSms(
  ctx: Context,
  notice: NamedNotice,
  kind: string,
  recipient: Recipient,
): Omit<TextMessage, 'to'> {
  const { text, link } = wordNotice(notice, recipient);
  const minutesLeft = Math.ceil(((notice.happensAt ?? ctx.now).getTime() - ctx.now.getTime()) / MINUTE);
  return {
    kind,
    text: `${say(ctx.settings.name, recipient.language)}: ${text} ${ctx.publicUrl}${link}`,
    values: templateValues(notice, recipient),
    validMinutes: minutesLeft > 0 ? Math.min(minutesLeft, MAX_SMS_MINUTES) : MAX_SMS_MINUTES,
  };
}
