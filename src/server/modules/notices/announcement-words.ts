import { listBegunLanguages } from '../../../contract/announcements.ts';
import type { Language } from '../../../contract/enums.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Localized } from '../../platform/texts/localized.ts';

export interface Wording {
  title: Localized;
  body: Localized;
}

/** The order of fallback. A reader of one Chinese script understands the other better than English. */
const PREFERENCES: Record<Language, Language[]> = {
  en: ['en', 'zh-CN', 'zh-TW'],
  'zh-CN': ['zh-CN', 'zh-TW', 'en'],
  'zh-TW': ['zh-TW', 'zh-CN', 'en'],
};

export function wordAnnouncement({ title, body }: Wording, reader: Language): { title: string; text: string } {
  const language = PREFERENCES[reader].find((each) => title[each]) ?? 'en';
  return { title: title[language] ?? '', text: body[language] ?? '' };
}

/**
 * The languages that an announcement is written in. Refused if there is none, or if one has only a title or only a
 * text.
 */
export function checkLanguages({ title, body }: Wording): Language[] {
  const begun = listBegunLanguages({ title, body });
  if (begun.length === 0 || begun.some((language) => !title[language] || !body[language]))
    throw new Refusal('ANNOUNCEMENT_INCOMPLETE');
  return begun;
}
