import { plain } from '../../../../contract/typed/characters.ts';
import { DECIMAL_MARKS, readingsOf, type DecimalMark } from '../../../../contract/typed/numbers.ts';
import { toHundredths } from '../../credits/prices.ts';
import { Unreadable } from '../findings.ts';
import { withoutCurrency } from './currencies.ts';

const UNIT = /(lessons?|credits?|class(es)?|个?课时|個?課時|[节節堂][课課]?|次)$/i;

/** Reads hundredths. Whether 1,234 is over a thousand is settled by the column's other numbers, if they agree. */
export function numberReader(column: string[], max: number): (text: string) => number {
  const witnesses = column.map(readingsOfCell).filter((readings) => readings.size > 0);
  const marks = DECIMAL_MARKS.filter((mark) => witnesses.every((readings) => readings.has(mark)));

  return (text) => {
    if (/^[-(] ?[\d.,]*[1-9]/.test(withoutCurrency(text))) throw new Unreadable('negative');
    const readings = readingsOfCell(text);
    const settled = marks.flatMap((mark) => readings.get(mark) ?? []);
    const [first, second] = new Set(settled.length > 0 ? settled : readings.values());
    if (first !== undefined && second !== undefined) throw new Unreadable('ambiguousNumber', { first, second });
    // A spreadsheet's own sums leave rounding errors, such as 7.499999999999999.
    if (first === undefined || first > max || Math.abs(first * 100 - toHundredths(first)) > 1e-4)
      throw new Unreadable('badNumber', { max });
    return toHundredths(first);
  };
}

function readingsOfCell(cell: string): Map<DecimalMark, number> {
  const readings = readingsOf(withoutCurrency(cell).replace(UNIT, ''));
  // Where one of these signs comes first, a comma groups thousands.
  if (/^[A-Z]{0,2}[$¥£] ?[1-9]\d{0,2},\d{3}$/.test(plain(cell))) readings.delete(',');
  return readings;
}
