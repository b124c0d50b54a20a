import { trimText } from '../../../contract/typed/characters.ts';

export const MAX_CELL_LENGTH = 300;

/** Invisible characters. A joiner is kept where it is part of the spelling: within an emoji, or a word in Persian. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}|(?<!\P{ASCII})\p{Cf}|\p{Cf}(?!\P{ASCII})/gu;
const PLACEHOLDER = /^([-–—/\\`]+|n\/a|null|none|无|無|暂无|未知|不详|unknown)$/i;

/**
 * Drops invisible characters, marks those that cannot be stored, and drops the `'` or `="…"` that keeps Excel from
 * reading text as a number. A cell that is too long keeps enough to be reported as such.
 */
export function tidy(cell: string): string {
  const visible = cell
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
  return trimText(visible)
    .replace(/^="(.*)"$|^'(?=[+\d])/, '$1')
    .slice(0, MAX_CELL_LENGTH + 1);
}

/** Whether a cell holds only what people write for "nothing". */
export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.test(cell);
}
