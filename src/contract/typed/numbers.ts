import { plain } from './characters.ts';

/** A number's spelling, by decimal mark. The other mark, a space or an apostrophe may group thousands. */
const SPELLINGS = {
  '.': /^(\d+|[1-9]\d{0,2}([, ']\d{3})+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^(\d+|[1-9]\d{0,2}([. ']\d{3})+|(?=,\d))(,\d+)?(e[+-]?\d+)?$/i,
};
export type DecimalMark = keyof typeof SPELLINGS;
export const DECIMAL_MARKS = Object.keys(SPELLINGS) as DecimalMark[];

/** What an unsigned number is under each decimal mark that its spelling allows. Only `1,500` and `1.500` differ. */
export function readingsOf(typed: string): Map<DecimalMark, number> {
  const text = plain(typed).replace(/^\+ ?/, '');
  return new Map(
    DECIMAL_MARKS.filter((mark) => SPELLINGS[mark].test(text)).map((mark) => [
      mark,
      Number(text.replace(mark === '.' ? /[, ']/g : /[. ']/g, '').replace(',', '.')),
    ]),
  );
}

type NumberFault = 'notANumber' | 'ambiguous' | 'tooPrecise';

/**
 * One field's number, never rounded. `62,50` is what a keypad with no point types. `1,500` is how each of our
 * languages writes thousands. `1.500` is thousands to some people and one and a half to others, so it is refused.
 * A field of four decimals is a rate, which never has thousands.
 */
export function readNumber(typed: string, decimals: 0 | 2 | 4): number | NumberFault {
  const text = plain(typed);
  const unsigned = text.replace(/^-(?!\+)/, '');
  const readings = readingsOf(decimals === 4 ? unsigned.replace(',', '.') : unsigned);
  if (decimals === 4) readings.delete(',');
  const [value, other = value] = readings.values();
  // An exponent is a spreadsheet's spelling. In a field, it is a typing mistake.
  if (value === undefined || !Number.isFinite(value) || /e/i.test(text)) return 'notANumber';
  if (other !== value && !text.includes(',')) return 'ambiguous';
  if (Number(value.toFixed(decimals)) !== value) return 'tooPrecise';
  // `1,0000` is ten thousand as Chinese groups it, and `1500,000` has lost a comma. In neither are the zeros meant as
  // decimals.
  if (/,\d{3,}$/.test(text) && !readings.has('.')) return 'notANumber';
  return unsigned === text ? value : 0 - value;
}
