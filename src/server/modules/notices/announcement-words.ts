import { listBegunLanguages } from '../../../contract/announcements.ts';
import type { Language } from '../../../contract/enums.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Localized } from '../../platform/texts/localized.ts';

export interface Wording {
  title: Localized;
  body: Localized;
}

/** Whoever reads one script of Chinese makes more of the other than of English. */
const PREFERENCES: Record<Language, Language[]> = {
  en: ['en', 'zh-CN', 'zh-TW'],
  'zh-CN': ['zh-CN', 'zh-TW', 'en'],
  'zh-TW': ['zh-TW', 'zh-CN', 'en'],
};

export function wordAnnouncement({ title, body }: Wording, reader: Language): { title: string; text: string } {
  const language = PREFERENCES[reader].find((each) => title[each]) ?? 'en';
  return { title: title[language] ?? '', text: body[language] ?? '' };
}

/** Those that it is written in. Refused if there is none, or if one has only its title or only its text. */
export function checkLanguages({ title, body }: Wording): Language[] {
  const begun = listBegunLanguages({ title, body });
  if (begun.length === 0 || begun.some((language) => !title[language] || !body[language]))
    throw new Refusal('ANNOUNCEMENT_INCOMPLETE');
  return begun;
}
