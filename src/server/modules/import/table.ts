import { MAX_IMPORT_MEGABYTES, MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../../contract/field-rules.ts';
import { columnNamed, type Column } from './columns.ts';
import { readCsv } from './csv.ts';
import { decode } from './decode.ts';
import { Unreadable, type Findings } from './findings.ts';
import { readXlsx, type Sheet } from './xlsx.ts';

const ROWS_ABOVE_HEADER = 100;
const OLD_OFFICE_MARK = Buffer.from('d0cf11e0', 'hex');
/** A joiner is part of the spelling within an emoji, or a word in Persian. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}|(?<!\P{ASCII})\p{Cf}|\p{Cf}(?!\P{ASCII})/gu;
const PLACEHOLDER = /^([-–—/\\`]+|n\/a|null|none|无|無|暂无|未知|不详|unknown)$/i;
const FOOTER =
  /^(#\s|(grand |sub)?totals?\b|sum\b|(notes?|source)\s*:|(exported|generated|printed)\b|[合总總共小][计計]|(备注|備註|注|说明|說明|制表人?)[:：])/i;

export type Cells = Partial<Record<Column, string>>;

export interface Table {
  /** As the file writes them. */
  headings: Cells;
  /** `row` is the number that a spreadsheet shows beside it. An empty cell is absent. */
  rows: { row: number; cells: Cells }[];
}

/** The list of families in a file of any kind. Throws `Unreadable` if there is none to read. */
export async function readTable(bytes: Buffer, findings: Findings): Promise<Table> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Unreadable('tooLarge', { max: MAX_IMPORT_MEGABYTES });
  if (bytes.subarray(0, 4).equals(OLD_OFFICE_MARK)) throw new Unreadable('oldWorkbook');
  const isWorkbook = bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  const { cells, headerAt } = chooseSheet(
    isWorkbook ? await readXlsx(bytes) : [{ name: '', cells: readCsv(decode(bytes)) }],
  );

  const header = (cells[headerAt] ?? []).map(tidy);
  const places = placeColumns(header, headerAt + 1);
  const body = cells
    .map((record, index) => ({ row: index + 1, record }))
    .filter(({ row, record }) => row > headerAt + 1 && record.some(Boolean));
  if (body.length > MAX_IMPORT_ROWS) throw new Unreadable('tooManyRows', { max: MAX_IMPORT_ROWS });

  const rows: Table['rows'] = [];
  for (const { row, record } of body) {
    const own = pick(record, places);
    const first = tidy(record.find(Boolean) ?? '');
    const isHeaderAgain = columnNamed(own.childName ?? '') === 'childName' && countHeadings(record) === places.size;
    if (isHeaderAgain || Object.keys(own).length === 0) continue;

    if (FOOTER.test(first) && !own.email?.includes('@') && !/\d{7}/.test(own.mobile?.replace(/\D/g, '') ?? ''))
      findings.notes.push({ row, cause: 'skippedRow', blanks: { value: first } });
    else if (record.slice(header.length).some(Boolean)) findings.problems.push({ row, cause: 'extraCells' });
    else rows.push({ row, cells: own });
  }
  if (rows.length === 0 && findings.problems.length === 0) throw new Unreadable('noRows');

  const ignored = header.flatMap((heading, at) => {
    const isIgnored = !columnNamed(heading) && at < 256 && body.some(({ record }) => record[at]);
    return isIgnored ? [heading.slice(0, 40) || lettersOf(at)] : [];
  });
  if (ignored.length > 0) findings.notes.push({ cause: 'ignoredColumns', blanks: { names: ignored } });
  return { headings: pick(header, places), rows };
}

/** The header is the row with the most headings. A title may stand above it, and other sheets beside it. */
function chooseSheet(sheets: Sheet[]): Sheet & { headerAt: number } {
  const headed = sheets.flatMap((sheet) => {
    const counts = sheet.cells.slice(0, ROWS_ABOVE_HEADER).map(countHeadings);
    const most = Math.max(0, ...counts);
    return most >= 2 ? [{ ...sheet, headerAt: counts.indexOf(most) }] : [];
  });
  const [first, second] = headed.filter(({ cells, headerAt }) => {
    const columns = cells[headerAt]?.map(columnNamed) ?? [];
    const hasAddress = columns.includes('email') || columns.includes('mobile');
    return columns.includes('childName') && hasAddress && cells.length > headerAt + 1;
  });
  if (first && second) throw new Unreadable('twoSheets', { first: first.name, second: second.name });
  const chosen = first ?? headed[0];
  if (!chosen) throw new Unreadable('noHeader');
  return chosen;
}

function countHeadings(record: string[]): number {
  return record.filter((cell) => cell && columnNamed(cell)).length;
}

function placeColumns(header: string[], row: number): Map<Column, number> {
  const places = new Map<Column, number>();
  for (const [at, heading] of header.entries()) {
    const column = columnNamed(heading);
    if (!column) continue;
    const earlier = places.get(column);
    if (earlier !== undefined)
      throw new Unreadable('twoColumns', { first: header[earlier] ?? '', second: heading }, row);
    places.set(column, at);
  }
  if (!places.has('childName')) throw new Unreadable('noChildColumn', {}, row);
  if (!places.has('email') && !places.has('mobile')) throw new Unreadable('noAddressColumn', {}, row);
  return places;
}

function pick(record: string[], places: Map<Column, number>): Cells {
  const cells: Cells = {};
  for (const [column, at] of places) {
    const cell = tidy(record[at] ?? '');
    if (cell && !PLACEHOLDER.test(cell)) cells[column] = cell;
  }
  return cells;
}

/** Drops what nobody sees, marks what cannot be stored, and drops the `'` or `="…"` that keeps Excel from reading text as a number. */
function tidy(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd')
    .trim()
    .replace(/^="(.*)"$|^'(?=[+\d])/, '$1');
}

function lettersOf(at: number): string {
  return (at >= 26 ? lettersOf(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));
}
