import { DAY } from '../../../platform/clock.ts';
import { dateOf, midnightOf } from '../../../platform/zones.ts';
import { Unreadable } from '../findings.ts';

const ORDERS = ['dmy', 'mdy', 'ymd'] as const;
type Order = (typeof ORDERS)[number];
/**
 * A date's readings. A `plain` one, whose spelling shows its own order, says nothing about the column's other dates.
 */
type Readings = Partial<Record<Order | 'plain', string>>;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|(星期|周|週)./;
/** With an offset, any time but midnight may be another day where the child was born. */
const TIME = /[t ](00:00(:00(\.0+)?)? ?(z|utc|[+-]\d\d:?\d\d)|([上下]午 ?)?\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?)$/;
const EXCEL_DAY_ZERO = midnightOf('1899-12-30');
const TAIWAN_YEAR_ZERO = 1911;

/**
 * Reads birthdays. Whether 03/04/2018 is in March is settled by a heading such as "Birthday (DD/MM/YYYY)", or by the
 * column's other dates, if they all fit one order.
 */
export function dateReader(column: string[], heading: string, today: string): (text: string) => string {
  const stated = /d+\W?m+\W?y+|m+\W?d+\W?y+|y+\W?m+\W?d+/.exec(heading.toLowerCase())?.[0];
  const witnesses = column.map((text) => readingsOf(text, today)).filter((each) => ORDERS.some((order) => each[order]));
  const orders = ORDERS.filter(
    (order) =>
      (!stated || stated.replace(/\W|(.)(?=\1)/g, '') === order) && witnesses.every((readings) => readings[order]),
  );

  return (text) => {
    const readings = readingsOf(text, today);
    const settled = orders.flatMap((order) => readings[order] ?? []);
    const [first, second] = new Set(settled.length > 0 ? settled : Object.values(readings));
    if (!first) throw new Unreadable('badDate');
    if (second) throw new Unreadable('ambiguousDate', { first: new Date(first), second: new Date(second) });
    return first;
  };
}

function readingsOf(cell: string, today: string): Readings {
  const text = cell.normalize('NFKC').toLowerCase().replace(TIME, '').replace(WEEKDAY, '').trim();
  const spellings = Object.entries(spellingsOf(text, today));
  return Object.fromEntries(spellings.filter(([, date]) => isBirthday(date, today)));
}

function spellingsOf(text: string, today: string): Readings {
  const date = (year: string, month: string | number, day: string): string =>
    `${fullYear(year, today)}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;

  if (/^[3-6]\d{4}(\.0+)?$/.test(text)) return { plain: dateOf(EXCEL_DAY_ZERO + Number(text) * DAY) };
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? partsOf(text);
  const [a, b, c] = parts;
  if (!a || !b || !c || parts.length > 3) return {};

  const named = parts.find((part) => /\D/.test(part));
  if (named) {
    const month = named.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(named)) + 1;
    const [first = '', last = ''] = parts.filter((part) => part !== named);
    return { plain: first.length === 4 ? date(first, month, last) : date(last, month, first) };
  }
  if (a.length > 2 || text.includes('年')) return { plain: date(a, b, c) };
  return { dmy: date(c, b, a), mdy: date(c, a, b), ymd: date(a, b, c) };
}

function partsOf(text: string): string[] {
  return text.replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b|^民[國国]/g, '').match(/\d+|[^\d\s,./年月日号號'\p{Pd}]+/gu) ?? [];
}

/** Two digits mean the latest such year that has begun. Three are a year of Taiwan's calendar. */
function fullYear(year: string, today: string): string {
  if (year.length === 3) return String(Number(year) + TAIWAN_YEAR_ZERO);
  if (year.length !== 2) return year;
  return `20${year}` <= today ? `20${year}` : `19${year}`;
}

/** The app's range of ages is not applied: a school's own pupils may be older or younger. */
function isBirthday(date: string, today: string): boolean {
  const midnight = /^\d{4}-\d\d-\d\d$/.test(date) ? midnightOf(date) : NaN;
  return !Number.isNaN(midnight) && dateOf(midnight) === date && date >= '1940' && date <= today;
}
