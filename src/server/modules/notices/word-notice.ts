import { isAnnouncement } from '../../../contract/announcements.ts';
import { say } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import { clockOf, dateOf, wallTimeAt } from '../../platform/zones.ts';
import { wordAnnouncement } from './announcement-words.ts';
import { Phrases, type Reader } from './phrases.ts';
import type { NamedNotice } from './true-notices.ts';
import { WORDINGS } from './wordings.ts';

export interface Words {
  title: string;
  text: string;
  /** A path of the app or the console. */
  link: string;
}

/** Words a notice in the reader's current language and zone, which may have changed since it was stored. */
export function wordNotice(notice: NamedNotice, reader: Reader): Words {
  if (isAnnouncement(notice.kind)) return { ...wordSubject(notice, reader), link: '/notices' };
  const options = { locale: reader.language };
  const [link, ...sentences] = WORDINGS[notice.kind](notice, new Phrases(notice, reader));
  return {
    title: m[`title_${notice.kind}`]({}, options),
    text: sentences.filter(Boolean).reduce((first, second) => m.phrase_two_sentences({ first, second }, options)),
    link,
  };
}

/** For a notice that is no longer true, whose sentences may need a record that has gone: `Lily · Stories · Tue 12 Jan, 19:00`. */
export function wordSubject(notice: NamedNotice, reader: Reader): Omit<Words, 'link'> {
  const { kind, child, course, happensAt, wording } = notice;
  if (wording) return wordAnnouncement(wording, reader.language);
  const parts = [child, course && say(course, reader.language), happensAt && new Phrases(notice, reader).say('when')];
  return { title: m[`title_${kind}`]({}, { locale: reader.language }), text: parts.filter(Boolean).join(' · ') };
}

/** For an SMS provider that fills a template: `2027-01-12 19:00` is a form that its rules accept. */
export function templateValues(notice: NamedNotice, { language, zoneId }: Reader): Record<string, string> {
  const { child, happensAt, wording } = notice;
  if (wording) return { title: wordAnnouncement(wording, language).title };
  const wallTime = happensAt && wallTimeAt(happensAt, zoneId);
  return { child: child ?? '', time: wallTime ? `${dateOf(wallTime)} ${clockOf(wallTime)}` : '' };
}
