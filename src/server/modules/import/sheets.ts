import { columnNamed, countHeadings } from './columns.ts';
import { Unreadable, type Findings } from './findings.ts';

/** The limit over all of a workbook's sheets, each measured to its furthest value. */
export const MAX_CELLS = 4_000_000;
const ROWS_ABOVE_HEADER = 100;

/** Rows and columns count from 0. A text file is one sheet with no name. */
export interface Sheet {
  name: string;
  cells: string[][];
  isHidden: boolean;
  /** The library could not read the sheet, so it has no cells. */
  isDamaged: boolean;
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  /** `column` is a merged cell's first, which holds its value. */
  merges: { column: number; top: number; bottom: number }[];
  /** Formulas that hold 0 in a workbook that asks to be calculated when opened, as export programs write them. */
  uncalculated: { row: number; column: number }[];
}

export interface HeadedSheet extends Sheet {
  headerAt: number;
}

export function plainSheet(cells: string[][]): Sheet {
  const nothingHidden = { isHidden: false, hiddenRows: new Set<number>(), hiddenColumns: new Set<number>() };
  return { name: '', cells, isDamaged: false, ...nothingHidden, merges: [], uncalculated: [] };
}

/** The header is the row with the most headings. A title may stand above it. */
export function findHeaded(sheets: Sheet[]): HeadedSheet[] {
  return sheets.flatMap((sheet) => {
    const counts = sheet.cells.slice(0, ROWS_ABOVE_HEADER).map(countHeadings);
    const most = Math.max(0, ...counts);
    return most >= 2 ? [{ ...sheet, headerAt: counts.indexOf(most) }] : [];
  });
}

/** The one visible sheet that lists families. A hidden sheet is read only if it is asked for by name. */
export function chooseSheet(headed: HeadedSheet[], asked: string | undefined): HeadedSheet | undefined {
  if (asked !== undefined) {
    const named = headed.find(({ name }) => name === asked);
    if (!named) throw new Unreadable('unknownSheet', { name: asked });
    return named;
  }
  const visible = headed.filter(({ isHidden }) => !isHidden);
  const [first, second] = visible.filter(listsFamilies);
  if (first && second) throw new Unreadable('twoSheets', { first: first.name, second: second.name });
  const chosen = first ?? visible[0];
  if (!chosen && headed[0]) throw new Unreadable('onlyHiddenSheet', { name: headed[0].name });
  return chosen;
}

export function noteOtherSheets(sheets: Sheet[], chosen: Sheet, { notes }: Findings): void {
  const others = sheets.filter(({ name }) => name !== chosen.name);
  const unread = {
    otherSheets: others.filter(({ cells, isHidden }) => cells.length > 0 && !isHidden),
    hiddenSheets: others.filter(({ cells, isHidden }) => cells.length > 0 && isHidden),
    damagedSheets: others.filter(({ isDamaged }) => isDamaged),
  };
  for (const cause of ['otherSheets', 'hiddenSheets', 'damagedSheets'] as const) {
    const names = unread[cause].map(({ name }) => name);
    if (names.length > 0) notes.push({ cause, blanks: { names } });
  }
}

function listsFamilies({ cells, headerAt }: HeadedSheet): boolean {
  const columns = cells[headerAt]?.map(columnNamed) ?? [];
  const hasAddress = columns.includes('email') || columns.includes('mobile');
  return columns.includes('childName') && hasAddress && cells.length > headerAt + 1;
}
