// The build writes this into index.html, where it runs while the bundle is still on its way.
import type { Language } from '../../../contract/enums.ts';
import { languageOf, matchLocale } from '../../../contract/languages.ts';

declare const __BANNERS__: Record<Language, string>;
declare const __SCREEN_FILES__: [name: string, files: string[]][];

const screenName = /\w+/.exec(location.pathname)?.[0] ?? 'home';
if (screenName === 'home') document.addEventListener('readystatechange', paintBanner, { once: true });
new Map(__SCREEN_FILES__).get(screenName)?.forEach(preload);

/** The first screen that the app draws takes it away. */
function paintBanner(): void {
  const language = languageOf(matchLocale(wantedLanguages()));
  document.documentElement.lang = language;
  document.body.insertAdjacentHTML('beforeend', __BANNERS__[language]);
}

/** As shared/locale.ts chooses, which cannot be imported without React. */
function wantedLanguages(): readonly string[] {
  try {
    const parent = JSON.parse(localStorage.getItem('parent') ?? 'null') as { locale?: unknown } | null;
    const chosen = parent?.locale ?? localStorage.getItem('locale');
    if (typeof chosen === 'string') return [chosen];
  } catch {
    // Storage that is refused or damaged holds no choice.
  }
  return navigator.languages;
}

function preload(href: string): void {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }));
}
