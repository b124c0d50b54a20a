import { stringify } from 'csv-stringify/sync';

/** A string is text, unless it is a date written `2027-01-06` or `2027-01-06 19:00`. */
export type Cell = string | number | null | undefined;

const DATE = /^\d{4}-\d\d-\d\d( \d\d:\d\d)?$/;
/** Excel reads `007` as 7, `1-2` as a date, and rounds a provider's 28-digit reference, quoted or not. */
const LOOKS_LIKE_VALUE = /\p{Nd}|^(true|false)$/iu;

/**
 * For Excel in any language: the byte-order mark keeps a Chinese one from reading GBK, an apostrophe disarms what would
 * start a formula, and a trailing tab, which is not shown, keeps other text from being converted.
 */
export function toCsv(rows: Cell[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[\t\n\r;]/,
    cast: { string: (text) => (LOOKS_LIKE_VALUE.test(text) && !DATE.test(text) ? `${text}\t` : text) },
  });
}
