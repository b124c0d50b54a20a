import type { Context } from '../../platform/context.ts';
import { listZones } from '../../platform/zone-names.ts';
import { dateAt } from '../../platform/zones.ts';
import { assumptionNoter } from './assumptions.ts';
import { MAX_CELL_LENGTH } from './cells.ts';
import { remarksOf, type Column } from './columns.ts';
import type { Entry } from './entry.ts';
import { Unreadable, type Blanks, type Findings, type Cause } from './findings.ts';
import type { Offerings } from './offerings.ts';
import type { Cells, Table } from './table.ts';
import { readEmail, readMobile } from './values/addresses.ts';
import { currenciesIn, namesOtherMoney, readCurrency } from './values/currencies.ts';
import { dateReader } from './values/dates.ts';
import { numberReader } from './values/numbers.ts';
import { timesReader } from './values/times.ts';
import { findNamedZone, readGender, readName, readZone } from './values/words.ts';

const MAX_LESSONS = 10_000;
const MAX_PRICE = 10_000_000;
const UNIT_OF_TIME = /\b(hours?|hrs?|minutes?|mins?)\b|小[时時]|分[钟鐘]/i;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?]|#+)$/;

/** Each column is looked over first, since its clear values may settle its ambiguous ones. */
export function entryReader(
  ctx: Context,
  { headings, rows }: Table,
  offerings: Offerings,
  findings: Findings,
): (row: Table['rows'][number]) => Entry {
  const valuesOf = (column: Column): string[] =>
    [...new Set(rows.flatMap(({ cells }) => cells[column] ?? []))].filter((text) => text.length <= MAX_CELL_LENGTH);
  const home = listZones().get(ctx.settings.zoneId)?.[0];
  const schoolCurrency = ctx.settings.currency;
  const today = dateAt(ctx.now, ctx.settings.zoneId);
  const readBirthday = dateReader(valuesOf('birthday'), headings.birthday ?? '', today);
  const readBalance = numberReader(valuesOf('balance'), MAX_LESSONS);
  const readPaid = numberReader(valuesOf('price'), MAX_PRICE);
  const readDone = numberReader(valuesOf('lessonsDone'), MAX_LESSONS);
  const readTimes = timesReader(valuesOf('times'), remarksOf(headings.times).map(findNamedZone).find(Boolean));
  const noteAssumptions = assumptionNoter(today, findings);
  noteRemarks(headings, findings);

  return ({ row, cells, mergedFrom }) => {
    function read<Value>(column: Column, reader: (text: string) => Value): Value | undefined {
      const value = cells[column];
      if (value === undefined) return undefined;
      try {
        if (value.length > MAX_CELL_LENGTH) throw new Unreadable('tooLong', { max: MAX_CELL_LENGTH });
        if (SPREADSHEET_ERROR.test(value)) throw new Unreadable('cellError');
        return reader(value);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        findings.problems.push({ row, column, cause: error.finding.cause, blanks: { value, ...error.finding.blanks } });
        return undefined;
      }
    }

    const stated = read('currency', (text) => readCurrency(text, schoolCurrency));
    const isContactEmail = /[@＠]/.test(cells.contact ?? '');
    const entry: Entry = {
      row,
      parentName: read('parentName', readName),
      email: read(isContactEmail ? 'contact' : 'email', readEmail),
      mobile: read(cells.contact && !isContactEmail ? 'contact' : 'mobile', (text) =>
        readMobile(text, cells.countryCode, home),
      ),
      zoneId: read('zone', readZone),
      childName: read('childName', readName),
      nickname: read('nickname', readName),
      gender: read('gender', readGender),
      birthday: read('birthday', readBirthday),
      balance: read('balance', (text) => {
        if (currenciesIn(`${text} ${headings.balance ?? ''}`, schoolCurrency).length > 0)
          throw new Unreadable('balanceInMoney');
        return readBalance(text);
      }),
      sharesMoneyWith: mergedFrom?.balance ?? mergedFrom?.price,
      price: read('price', (text) => {
        const paid = readPaid(text);
        if (paid > 0 && namesOtherMoney(headings.price ?? '')) throw new Unreadable('otherMoney');
        const [currency, other] = currenciesIn(`${text} ${stated ?? ''} ${headings.price ?? ''}`, schoolCurrency);
        if (currency && other) throw new Unreadable('twoCurrencies', { first: currency, second: other });
        if (!currency && paid > 0 && !cells.currency) throw new Unreadable('noCurrency', { example: schoolCurrency });
        return { paid, currency: currency ?? schoolCurrency };
      }),
      course: read('course', offerings.course),
      teacher: read('teacher', offerings.teacher),
      weekly: read('times', readTimes),
      lessonsDone: read('lessonsDone', (text) => {
        const lessons = readDone(text) / 100;
        if (!Number.isInteger(lessons)) throw new Unreadable('notWhole');
        return lessons;
      }),
    };
    checkTogether(entry, cells, findings);
    noteAssumptions(entry, cells);
    return entry;
  };
}

/** "Weekly times (EST)" and "Balance (hours)" say something of every value below them. */
function noteRemarks(headings: Cells, { notes, assumptions }: Findings): void {
  for (const value of remarksOf(headings.times)) {
    const zone = findNamedZone(value);
    if (zone) assumptions.push({ column: 'times', cause: 'zoneOfHeading', blanks: { zone } });
    else notes.push({ column: 'times', cause: 'remarkUnread', blanks: { value } });
  }
  for (const column of ['balance', 'lessonsDone'] as const)
    if (UNIT_OF_TIME.test(headings[column] ?? '')) notes.push({ column, cause: 'countedAsLessons' });
}

/** An unreadable cell has already been reported, so whether a value is missing is judged by `cells`. */
function checkTogether(entry: Entry, cells: Cells, { problems, notes }: Findings): void {
  const { row, course, lessonsDone } = entry;
  const refuse = (column: Column | undefined, cause: Cause, blanks?: Blanks): void =>
    void problems.push({ row, column, cause, blanks });

  if (!cells.email && !cells.mobile && !cells.contact) refuse(undefined, 'noAddress');
  if (!cells.childName) refuse('childName', 'noChild');
  if (!cells.course && (cells.teacher || cells.times || lessonsDone)) refuse('course', 'noCourse');
  if (cells.times && !cells.teacher) refuse('teacher', 'noTeacher');
  if (course && entry.teacher && !cells.times) notes.push({ row, column: 'teacher', cause: 'teacherUnused' });
  if (cells.zone && !entry.zoneId && !entry.weekly?.zoneId) entry.weekly = undefined;
  if (!course || !lessonsDone) return;

  const count = course.lessonCount;
  if (course.type === 'GROUP') {
    notes.push({ row, column: 'lessonsDone', cause: 'doneInGroup' });
    entry.lessonsDone = undefined;
  } else if (lessonsDone > count || (lessonsDone === count && cells.times)) {
    refuse('lessonsDone', lessonsDone > count ? 'tooManyDone' : 'nothingLeft', { count });
    entry.lessonsDone = undefined;
  }
}
