import { currentLanguage } from './locale.ts';
import { overwriteGetLocale } from './paraglide/runtime.js';

overwriteGetLocale(currentLanguage);

export * as m from './paraglide/messages/_index.js';
