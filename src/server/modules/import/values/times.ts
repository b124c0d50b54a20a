import { WEEKDAYS, type Weekday } from '../../../../contract/enums.ts';
import { Unreadable } from '../findings.ts';
import type { WeekTime } from '../week-time.ts';
import { PARTS_OF_DAY, settle, type Clock, type PartOfDay, type SettledClock } from './hours.ts';
import { findNamedZone } from './words.ts';

export interface WrittenTimes {
  times: (WeekTime & SettledClock & Pick<Clock, 'lasts'>)[];
  /** Set only if the cell names a zone after its times, or the heading does. */
  zoneId?: string;
}

/** Some days, and the times that are listed for all of them. */
interface Run {
  days: Weekday[];
  clocks: Clock[];
}

const CLOCK = String.raw`(\d\d?)(?:[:.](\d\d)(?::00)?|[点點时時](半|\d\d)?分?)? ?(?:([ap])\.?m\b\.?)?`;
const CHINESE_PART = Object.keys(PARTS_OF_DAY)
  .filter((word) => /[^ap]/.test(word))
  .join('|');
const TIME = new RegExp(String.raw`^(${CHINESE_PART})? ?${CLOCK}(?: ?(?:[-–—~至到]|to) ?${CLOCK})?(?!\d)`);
const ENGLISH_DAY = /^(mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?(?![a-z])\.?/;
const CHINESE_DAY = /^每?(?:周|週|星期|礼拜|禮拜)?([一二三四五六日天])(?![点點])/;
const FILLER = /^([\s,;、/&+|(和及]|(and|at|every)\b)+/;
const HALF_DAY = 12 * 60;
const AFTERNOON_HOUR = /(?<![\d:.])(1[3-9]|2[0-3])[:.点點]/;
const TWELVE_HOUR_WORD = /下午|晚|\d ?p\.?m/i;

/** Reads "Mon, Wed 19:00; Sat 9 am" and "周一、三 晚上7点半". */
export function timesReader(column: string[], headingZone?: string): (text: string) => WrittenTimes {
  const isInColumn = (pattern: RegExp): boolean => column.some((text) => pattern.test(text.normalize('NFKC')));
  const is24Hour = isInColumn(AFTERNOON_HOUR) && !isInColumn(TWELVE_HOUR_WORD);

  return (cell) => {
    const { runs, zoneId = headingZone } = parse(cell);
    const all = runs.flatMap(({ clocks }) => clocks);
    const times = new Map<string, WrittenTimes['times'][number]>();
    for (const { days, clocks } of runs) {
      for (const settled of clocks.map((clock) => ({ ...settle(clock, clocks, all, is24Hour), lasts: clock.lasts })))
        for (const dayOfWeek of days) times.set(`${dayOfWeek} ${settled.minutes}`, { dayOfWeek, ...settled });
    }
    return { times: [...times.values()], zoneId };
  };
}

function parse(cell: string): { runs: Run[]; zoneId?: string } {
  const runs: Run[] = [];
  let rest = cell.normalize('NFKC').toLowerCase();
  while ((rest = rest.replace(FILLER, ''))) {
    const run = runs.at(-1);
    const zoneId = run?.clocks.length ? findNamedZone(rest.replace(/\)$/, '')) : undefined;
    if (zoneId) return { runs, zoneId };

    const day = ENGLISH_DAY.exec(rest) ?? CHINESE_DAY.exec(rest);
    const time = TIME.exec(rest);
    if (day && run?.clocks.length === 0) run.days.push(weekdayOf(day[1] ?? ''));
    else if (day) runs.push({ days: [weekdayOf(day[1] ?? '')], clocks: [] });
    else if (time && run) run.clocks.push(clockOf(time));
    else throw new Unreadable('badTimes');
    rest = rest.slice((day ?? time)?.[0].length);
  }
  if (!runs.at(-1)?.clocks.length) throw new Unreadable('badTimes');
  return { runs };
}

function weekdayOf(name: string): Weekday {
  const chinese = '一二三四五六日天'.indexOf(name);
  const isNamed = (day: Weekday, at: number): boolean => day.toLowerCase().startsWith(name) || at === chinese;
  return WEEKDAYS.find(isNamed) ?? 'SUNDAY';
}

function clockOf(match: RegExpExecArray): Clock {
  const [, chinese, written = '', pastHour, chinesePastHour, meridiem, endHour, endPast, chineseEndPast, endMeridiem] =
    match;
  const hour = Number(written);
  const minute = minuteOf(pastHour ?? chinesePastHour);
  if (hour > 23 || minute > 59) throw new Unreadable('badTimes');

  let part = chinese ?? meridiem;
  if (!part && endMeridiem && hour <= 12) {
    // In "7:00-7:25 pm" the end's "pm" applies to the start. In "11:30-12:00 pm" noon lies between them.
    if (hour % 12 <= Number(endHour) % 12) part = endMeridiem;
    else if (endMeridiem === 'p') part = 'a';
    else throw new Unreadable('ambiguousHour');
  }
  const isPadded = written.startsWith('0');
  const end = endHour ? Number(endHour) * 60 + minuteOf(endPast ?? chineseEndPast) : undefined;
  const lasts = end === undefined ? undefined : (end - (hour * 60 + minute) + 2 * HALF_DAY) % HALF_DAY;
  return { hour, minute, part: part as PartOfDay | undefined, isPadded, isDigital: pastHour !== undefined, lasts };
}

function minuteOf(written = '0'): number {
  return written === '半' ? 30 : Number(written);
}
