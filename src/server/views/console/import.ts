import type { ImportFinding, ImportReport, ImportRow } from '../../../contract/api.ts';
import { CONSOLE_LANGUAGES, type ConsoleLanguage } from '../../../contract/enums.ts';
import { fold } from '../../../contract/typed/names.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { Column } from '../../modules/import/columns.ts';
import type { Entry } from '../../modules/import/entry.ts';
import type { Blanks, Finding } from '../../modules/import/findings.ts';
import { countAdded, type ImportResult } from '../../modules/import/result.ts';
import type { Cells } from '../../modules/import/table.ts';
import type { WeekTime } from '../../modules/import/week-time.ts';
import { MINUTE } from '../../platform/clock.ts';
import { groupBy } from '../../platform/group-by.ts';
import { Refusal } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { fill, m } from '../../platform/texts/messages.ts';
import { explain } from '../../platform/texts/refusals.ts';
import { clockOf, formatInstant } from '../../platform/zones.ts';

const MAX_QUOTED_LENGTH = 60;
const EXAMPLES_OF_A_KIND = 3;
const LONG_DATES = {
  en: new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
  'zh-CN': new Intl.DateTimeFormat('zh-CN', { dateStyle: 'long', timeZone: 'UTC' }),
};

/** `more` is the number of later findings of the same kind that are left out. */
type Abridged = Finding & { more?: number };

export function presentImport(result: ImportResult, language: ConsoleLanguage): ImportReport {
  const { imported, source, headings, households } = result;
  const present = (findings: Abridged[]): ImportFinding[] =>
    findings
      .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
      .map((finding) => ({
        row: finding.row ?? null,
        column: (finding.column && headings[finding.column]) ?? null,
        message: wordFinding(finding, language),
      }));

  const children = households.flatMap((household) => household.children);
  const { credit, ...added } = countAdded(result);
  return {
    imported,
    problems: present(result.problems),
    notes: present(result.notes),
    assumptions: present([...renamedColumns(headings, language), ...abridge(result.assumptions)]),
    source,
    rows: presentRows(result, language),
    inFile: {
      families: households.length,
      children: children.length,
      lessons: fromHundredths(households.reduce((sum, { balance }) => sum + (balance?.credit ?? 0), 0)),
      enrollments: children.flatMap(({ studies }) => studies).length,
    },
    added: { ...added, lessons: fromHundredths(credit) },
  };
}

/** The headings that are not the template's own. */
function renamedColumns(headings: Cells, language: ConsoleLanguage): Finding[] {
  return (Object.entries(headings) as [Column, string][]).flatMap(([column, heading]) => {
    const nameIn = (locale: ConsoleLanguage): string => m[`column_${column}`]({}, { locale });
    if (CONSOLE_LANGUAGES.some((locale) => fold(nameIn(locale)) === fold(heading))) return [];
    return [{ column, cause: 'columnRead', blanks: { name: nameIn(language) } }];
  });
}

/** One assumption may hold for a whole column, so only its first cases are listed. The rows show the rest. */
function abridge(assumptions: Finding[]): Abridged[] {
  return [...groupBy(assumptions, ({ column, cause }) => `${column ?? ''} ${cause}`).values()].flatMap((kind) => {
    const examples = kind.slice(0, EXAMPLES_OF_A_KIND);
    return examples.map((each) => (each === examples.at(-1) ? { ...each, more: kind.length - examples.length } : each));
  });
}

function presentRows({ entries, problems, added, firstLessons }: ImportResult, language: ConsoleLanguage): ImportRow[] {
  const rows = new Map<number | undefined, ImportRow>(
    entries.map((entry) => [entry.row, presentEntry(entry, language)]),
  );
  const amend = (row: number | undefined, change: Partial<ImportRow>): unknown =>
    Object.assign(rows.get(row) ?? {}, change);
  for (const { row, what } of added) rows.get(row)?.adds.push(what);
  for (const { row } of problems) amend(row, { hasProblem: true });
  for (const { row, startsAt, zoneId } of firstLessons) amend(row, { firstLesson: formatInstant(startsAt, zoneId) });
  return [...rows.values()];
}

function presentEntry(entry: Entry, language: ConsoleLanguage): ImportRow {
  const { balance, price, course, weekly } = entry;
  const times = weekly?.times.map((time) => wordTime(time, language)).join('; ');
  return {
    row: entry.row,
    parentName: entry.parentName ?? null,
    email: entry.email?.value ?? null,
    mobile: entry.mobile?.value ?? null,
    zoneId: entry.zoneId ?? null,
    childName: entry.childName ?? null,
    nickname: entry.nickname ?? null,
    gender: entry.gender ?? 'UNKNOWN',
    birthday: entry.birthday ?? null,
    balance: balance === undefined ? null : fromHundredths(balance),
    price: price ? { ...price, paid: fromHundredths(price.paid) } : null,
    course: course ? say(course.name, language) : null,
    teacher: entry.teacher?.nickname ?? null,
    times: weekly?.zoneId ? `${times ?? ''} (${weekly.zoneId})` : (times ?? null),
    lessonsDone: entry.lessonsDone ?? null,
    firstLesson: null,
    adds: [],
    hasProblem: false,
  };
}

function wordFinding({ cause, blanks = {}, more }: Abridged, language: ConsoleLanguage): string {
  const words = Object.fromEntries(Object.entries(blanks).map(([name, blank]) => [name, wordBlank(blank, language)]));
  const message = fill(m[`finding_${cause}`], language, words);
  return more ? m.and_more_cases({ message, count: more }, { locale: language }) : message;
}

function wordBlank(blank: Blanks[string], language: ConsoleLanguage): string {
  if (blank instanceof Refusal) return explain(blank, language);
  if (blank instanceof Date) return LONG_DATES[language].format(blank);
  if (Array.isArray(blank)) return blank.join(m.list_comma({}, { locale: language }));
  if (typeof blank === 'object') return wordTime(blank, language);
  const text = String(blank);
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

function wordTime(time: WeekTime, language: ConsoleLanguage): string {
  return `${m[`short_day_${time.dayOfWeek}`]({}, { locale: language })} ${clockOf(time.minutes * MINUTE)}`;
}
