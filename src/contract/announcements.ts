// Announcements, as the server and the console both know them.
import { LANGUAGES, type Language } from './enums.ts';
import { trimText } from './typed/characters.ts';

/** A school notice, and a promotion. Each is also a kind of notice, and a topic that a parent can switch off. */
export const ANNOUNCEMENT_KINDS = ['ANNOUNCEMENT', 'PROMOTION'] as const;
export type AnnouncementKind = (typeof ANNOUNCEMENT_KINDS)[number];

export const ANNOUNCEMENT_LIMITS = { title: 80, body: 2000, daysAhead: 365 };

/**
 * Why a family gets no message outside the app. A family that has opted out of promotions gets no inbox entry either.
 */
export const ANNOUNCEMENT_MISSES = ['NO_ROUTE', 'SWITCHED_OFF', 'OPTED_OUT', 'LOCKED'] as const;
export type AnnouncementMiss = (typeof ANNOUNCEMENT_MISSES)[number];

/** What became of one family's message. A channel means that its provider took it. */
export const ANNOUNCEMENT_OUTCOMES = [
  'WECHAT',
  'MAIL',
  'SMS',
  'WAITING',
  'UNCONFIRMED',
  'FAILED',
  'INBOX_ONLY',
  'SWITCHED_OFF',
  'OPTED_OUT',
] as const;
export type AnnouncementOutcome = (typeof ANNOUNCEMENT_OUTCOMES)[number];

type Wording = Record<'title' | 'body', Partial<Record<Language, string>>>;

/** The languages that have a title or a text. An announcement needs at least one, and each must have both. */
export function listBegunLanguages({ title, body }: Wording): Language[] {
  return LANGUAGES.filter((language) => [title, body].some((text) => trimText(text[language] ?? '')));
}

export function isAnnouncement(kind: string): kind is AnnouncementKind {
  return ANNOUNCEMENT_KINDS.some((each) => each === kind);
}
