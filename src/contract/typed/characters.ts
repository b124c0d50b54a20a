// This folder is the one place that reads what people type, for the app, the console, the API and the importer. It is
// bundled for the browser, so it uses no zod, no libphonenumber and no lookbehind.

/** Zero-width spaces, the direction marks that a chat puts around a number, and the fillers that draw a blank. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A joiner or a variation selector is not among these: at the end of a name, it belongs to the last character. */
const PADDING = '\\s\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060\\u2066-\\u2069';
const WITHIN_PADDING = new RegExp(`[^${PADDING}](.*[^${PADDING}])?`, 's');

/** For text that is stored: removes its padding and keeps its characters. Text with nothing visible becomes empty. */
export function trimText(typed: string): string {
  return typed.replace(UNSEEN, '').trim() ? (WITHIN_PADDING.exec(typed)?.[0] ?? '') : '';
}

/**
 * For text that is compared or parsed: converts it to what an English keyboard would have typed. Never store a name
 * this way.
 */
export function plain(typed: string): string {
  return (
    typed
      .replace(UNSEEN, '')
      // NFKC would turn 2² into 22, and ① into a digit.
      .replace(/\P{No}+/gu, (run) => run.normalize('NFKC'))
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[‘’]/g, "'")
      .replace(/。/g, '.')
      .trim()
  );
}
