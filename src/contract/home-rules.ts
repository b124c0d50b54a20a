// What a section of the home page may hold, for the console's editor and the server alike.
import type { Language } from './enums.ts';

export const HOME_LIMITS = {
  sections: 12,
  points: 6,
  featured: 8,
  titleLength: 80,
  textLength: 1000,
  pointTextLength: 200,
};

/** How a section's points are drawn. STEPS are numbered, and end in the sign-up button. */
export const HOME_LAYOUTS = ['LIST', 'TINTED', 'TILES', 'STEPS'] as const;
export type HomeLayout = (typeof HOME_LAYOUTS)[number];

/** Stored sections hold these names, so none is renamed or removed. */
export const HOME_ICONS = [
  'STAR',
  'CAP',
  'TROPHY',
  'SCROLL',
  'LAPTOP',
  'CALENDAR',
  'BOOK',
  'ABACUS',
  'BANK_CARD',
  'HANDSHAKE',
  'SEEDLING',
  'GLOBE',
  'SHIELD',
  'GIFT',
] as const;
export type HomeIcon = (typeof HOME_ICONS)[number];

/** The app's page that the console frames as its live preview. */
export const HOME_PREVIEW_PATH = '/homePreview';

const FALLBACKS: Record<Language, Language[]> = {
  en: ['zh-CN', 'zh-TW'],
  'zh-CN': ['zh-TW', 'en'],
  'zh-TW': ['zh-CN', 'en'],
};

/**
 * A school may write its home page in Chinese alone, and a reader of one Chinese script gets the other before English.
 */
export function inNearestLanguage(text: Partial<Record<Language, string>>, language: Language): string {
  return [language, ...FALLBACKS[language]].map((each) => text[each]).find(Boolean) ?? '';
}
