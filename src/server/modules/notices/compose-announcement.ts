import type { AnnouncementKind } from '../../../contract/announcements.ts';
import type { Language } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';
import type { Mail } from '../../platform/mail.ts';
import { say } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import { wordAnnouncement, type Wording } from './announcement-words.ts';
import { KINDS } from './kinds.ts';
import { layOutMail, layOutText, type Paragraph } from './mail-layout.ts';
import { UNSUBSCRIBE_PATH, UNSUBSCRIBE_SCREEN } from './unsubscribe.ts';

/** A test has no notice, so its link to opt out leads to the switches. */
export function composeAnnouncement(
  ctx: Context,
  { kind, noticeId, ...wording }: Wording & { kind: AnnouncementKind; noticeId?: string },
  language: Language,
): Omit<Parameters<Mail['send']>[0], 'to'> {
  const options = { locale: language };
  const school = say(ctx.settings.name, language);
  const { title, text } = wordAnnouncement(wording, language);
  const key = kind === 'PROMOTION' && noticeId;
  const paragraphs: Paragraph[] = [
    { text: title, isHeading: true },
    { text },
    { text: '', link: { label: KINDS[kind].action({}, options), url: `${ctx.publicUrl}/notices` } },
  ];
  const footer: Paragraph = {
    text: '',
    link: {
      label: (kind === 'PROMOTION' ? m.mail_unsubscribe : m.mail_switches)({}, options),
      url: ctx.publicUrl + (key ? `${UNSUBSCRIBE_SCREEN}?key=${key}` : '/noticeSettings'),
    },
  };
  return {
    subject: `${title} · ${school}`,
    text: layOutText([...paragraphs, footer]),
    html: layOutMail(ctx, { language, school, paragraphs, footer }),
    unsubscribeUrl: key ? `${ctx.publicUrl}${UNSUBSCRIBE_PATH}?key=${key}` : undefined,
  };
}
