import type { Language, Locale } from './enums.ts';

export function languageOf(locale: Locale): Language {
  return locale === 'en-US' ? 'en' : locale;
}

/** The first of a browser's language tags that the product supports, else English. */
export function matchLocale(tags: readonly string[]): Locale {
  for (const tag of tags.map((each) => each.trim().toLowerCase().replace(/_/g, '-'))) {
    if (/^zh-(hant|tw|hk|mo)\b/.test(tag)) return 'zh-TW';
    if (/^zh\b/.test(tag)) return 'zh-CN';
    if (tag === 'en-us') return 'en-US';
    if (/^en\b/.test(tag)) return 'en';
  }
  return 'en';
}
