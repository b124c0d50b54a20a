import { MAX_IMPORT_ROWS } from '../../../contract/field-rules.ts';
import { isPlaceholder, tidy } from './cells.ts';
import { columnNamed, countHeadings, type Column } from './columns.ts';
import { Unreadable, type Findings } from './findings.ts';
import { MAX_CELLS, type HeadedSheet } from './sheets.ts';

const FOOTER =
  /^(#\s|(grand |sub)?totals?\b|sum\b|(notes?|source)\s*:|(exported|generated|printed)\b|[合总總共小][计計]|(备注|備註|注|说明|說明|制表人?)[:：])/i;

export type Cells = Partial<Record<Column, string>>;

interface TableRow {
  /** The row's number as a spreadsheet shows it. */
  row: number;
  /** An empty cell is absent. */
  cells: Cells;
  /** For a value that comes from a merged cell, the first row that has it. */
  mergedFrom?: Partial<Record<Column, number>>;
}

export interface Table {
  /** The headings as the file writes them. */
  headings: Cells;
  rows: TableRow[];
}

type Places = Map<Column, number>;

/** The families under a sheet's header. Throws `Unreadable` if there are none to read. */
export function readTable(sheet: HeadedSheet, findings: Findings): Table {
  const { cells, headerAt } = sheet;
  const header = (cells[headerAt] ?? []).map(tidy);
  const places = placeColumns(header, headerAt + 1);
  const body = cells.flatMap((record, at) => (at > headerAt && record.some(Boolean) ? { row: at + 1, record } : []));
  if (body.length > MAX_IMPORT_ROWS) throw new Unreadable('tooManyRows', { max: MAX_IMPORT_ROWS });
  if (cells.slice(0, headerAt).some((record) => record.some(Boolean)))
    findings.assumptions.push({ row: headerAt + 1, cause: 'headerRow' });

  const filled = body.flatMap(({ row, record }): TableRow[] => {
    const own = pick(record, places, (column, value) =>
      findings.assumptions.push({ row, column, cause: 'placeholder', blanks: { value } }),
    );
    const isHeaderAgain =
      columnNamed(own.childName ?? '') === 'childName' && countHeadings(record) === countHeadings(header);
    return isHeaderAgain || Object.keys(own).length === 0 ? [] : [{ row, cells: own }];
  });
  shareMergedCells(sheet, places, filled, findings);

  const rows: TableRow[] = [];
  for (const each of filled) {
    const { row } = each;
    const record = cells[row - 1] ?? [];
    const first = tidy(record.find(Boolean) ?? '');
    if (FOOTER.test(first) && !hasAddress(each.cells))
      findings.notes.push({ row, cause: 'skippedRow', blanks: { value: first } });
    else if (record.slice(header.length).some(Boolean)) findings.problems.push({ row, cause: 'extraCells' });
    else rows.push(each);
  }
  if (rows.length === 0 && findings.problems.length === 0) throw new Unreadable('noRows');

  const read = new Set(places.values());
  const ignored = header.flatMap((heading, at) => {
    const isIgnored = !read.has(at) && at < 256 && body.some(({ record }) => record[at]);
    return isIgnored ? [heading.slice(0, 40) || lettersOf(at)] : [];
  });
  if (ignored.length > 0) findings.notes.push({ cause: 'ignoredColumns', blanks: { names: ignored } });

  noteUnseen(sheet, places, rows, findings);
  return { headings: pick(header, places), rows };
}

/**
 * "Contact" holds the addresses only if no other column does. Beside an address column, it may well be a person's name.
 */
function placeColumns(header: string[], row: number): Places {
  const columns = header.map(columnNamed);
  const hasAddressColumn = columns.includes('email') || columns.includes('mobile');
  const places: Places = new Map();
  for (const [at, column] of columns.entries()) {
    if (!column || (column === 'contact' && hasAddressColumn)) continue;
    const earlier = places.get(column);
    if (earlier !== undefined) throw new Unreadable('twoColumns', { first: header[earlier], second: header[at] }, row);
    places.set(column, at);
  }
  if (!places.has('childName')) throw new Unreadable('noChildColumn', {}, row);
  if (!hasAddressColumn && !places.has('contact')) throw new Unreadable('noAddressColumn', {}, row);
  return places;
}

function pick(record: string[], places: Places, onPlaceholder?: (column: Column, text: string) => void): Cells {
  const cells: Cells = {};
  for (const [column, at] of places) {
    const cell = tidy(record[at] ?? '');
    if (isPlaceholder(cell)) onPlaceholder?.(column, cell);
    else if (cell) cells[column] = cell;
  }
  return cells;
}

function hasAddress({ contact = '', email = contact, mobile = contact }: Cells): boolean {
  return email.includes('@') || /\d{7}/.test(mobile.replace(/\D/g, ''));
}

/** A cell that is merged down over several rows belongs to each of them. A row that has nothing else is still empty. */
function shareMergedCells(sheet: HeadedSheet, places: Places, rows: TableRow[], { assumptions }: Findings): void {
  const columns = new Map([...places].map(([column, at]) => [at, column]));
  const rowAt = new Map(rows.map((each) => [each.row - 1, each]));
  let room = MAX_CELLS;
  for (const { column: at, top, bottom } of sheet.merges) {
    const [column, first] = [columns.get(at), rowAt.get(top)];
    if (!column || !first?.cells[column]) continue;
    for (let below = top + 1; below <= Math.min(bottom, sheet.cells.length); below++) {
      // Only merges that overlap, which no spreadsheet writes, can cover more than the sheet.
      if (--room < 0) throw new Unreadable('workbookTooLarge');
      const covered = rowAt.get(below);
      if (!covered || covered.mergedFrom?.[column]) continue;
      covered.cells[column] = first.cells[column];
      covered.mergedFrom = { ...covered.mergedFrom, [column]: first.row };
      assumptions.push({ row: covered.row, column, cause: 'merged', blanks: { other: first.row } });
    }
  }
}

/** Adds a note for imported cells that the workbook hides, or would show with another value. */
function noteUnseen(sheet: HeadedSheet, places: Places, rows: TableRow[], { notes }: Findings): void {
  for (const [column, at] of places) {
    if (sheet.hiddenColumns.has(at)) notes.push({ column, cause: 'hiddenColumn' });
    const zero = sheet.uncalculated.find((cell) => cell.column === at && cell.row > sheet.headerAt);
    if (zero) notes.push({ row: zero.row + 1, column, cause: 'uncalculated' });
  }
  for (const { row } of rows)
    if (sheet.hiddenRows.has(row - 1)) notes.push({ row, cause: 'hiddenRow', blanks: { row } });
}

function lettersOf(at: number): string {
  return (at >= 26 ? lettersOf(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));
}
