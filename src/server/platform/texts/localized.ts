import type { ConsoleLanguage, Language } from '../../../contract/enums.ts';

/** A text that the school wrote. A missing language falls back to English. */
export type Localized = { en: string } & Partial<Record<Language, string>>;

/** A text of the program's own. No language may be missing. */
export type Translated = Record<Language, string>;

export function translated(en: string, simplified: string, traditional: string): Translated {
  return { en, 'zh-CN': simplified, 'zh-TW': traditional };
}

/** Picks the language, and fills blanks such as `{count}`. */
export function say(text: Localized, language: Language, values?: Record<string, unknown>): string {
  const chosen = text[language] || text.en;
  return values ? chosen.replace(/\{(\w+)\}/g, (_blank, name: string) => String(values[name])) : chosen;
}

/** The console has no Traditional Chinese. */
export function consoleLanguageOf(language: Language): ConsoleLanguage {
  return language === 'en' ? 'en' : 'zh-CN';
}
