// What the importer took a row to mean where the row does not say. The preview lists it.
import { fromHundredths } from '../credits/prices.ts';
import type { Column } from './columns.ts';
import type { Entry } from './entry.ts';
import { Unreadable, type Blanks, type Cause, type Findings } from './findings.ts';
import type { Cells } from './table.ts';
import { dateReader } from './values/dates.ts';
import { numberReader } from './values/numbers.ts';

export function assumptionNoter(today: string, { notes, assumptions }: Findings): (entry: Entry, cells: Cells) => void {
  const readLoneDate = dateReader([], '', today);
  const readLoneNumber = numberReader([], Infinity);

  return ({ row, mobile, birthday, balance, price, lessonsDone, course, weekly }, cells) => {
    function assume(column: Column, cause: Cause, read: Blanks[string]): void {
      assumptions.push({ row, column, cause, blanks: { value: cells[column], read } });
    }

    const mobileColumn = cells.mobile ? 'mobile' : 'contact';
    if (mobile && !cells.countryCode && !/[+＋]|^00/.test(cells[mobileColumn] ?? ''))
      assume(mobileColumn, 'countryAssumed', mobile.value);

    if (birthday && cells.birthday) {
      if (isUnclear(readLoneDate, cells.birthday)) assume('birthday', 'orderAssumed', new Date(birthday));
      else if (!cells.birthday.normalize('NFKC').includes(birthday.slice(0, 4)))
        assume('birthday', 'yearAssumed', new Date(birthday));
    }

    const numbers = [
      ['balance', balance && fromHundredths(balance)],
      ['price', price && fromHundredths(price.paid)],
      ['lessonsDone', lessonsDone],
    ] as const;
    for (const [column, number] of numbers)
      if (number && isUnclear(readLoneNumber, cells[column] ?? '')) assume(column, 'markAssumed', number);

    for (const time of weekly?.times ?? []) {
      // 19:00-20:00 may mean two lessons in a row.
      if (course && (time.lasts ?? 0) >= 2 * course.lessonDuration)
        notes.push({ row, column: 'times', cause: 'oneLesson', blanks: { value: cells.times, read: time } });
      if (time.basis === 'NEIGHBOUR') assume('times', 'halfBorrowed', time);
      if (time.basis === 'USUAL_HOUR') assume('times', 'morningAssumed', time);
      // 7:00 may just as well be a slip for the evening, so each such time is pointed out.
      if (time.basis === 'OTHERS_24_HOUR')
        notes.push({ row, column: 'times', cause: 'morningAssumed', blanks: { value: cells.times, read: time } });
    }
  };
}

/** Whether a value could be read only with the help of its column or heading. */
function isUnclear(readAlone: (text: string) => unknown, text: string): boolean {
  try {
    readAlone(text);
    return false;
  } catch (error) {
    if (error instanceof Unreadable) return true;
    throw error;
  }
}
