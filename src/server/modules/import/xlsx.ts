import { read, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { Unreadable } from './findings.ts';
import { MAX_CELLS, type Sheet } from './sheets.ts';
import { MAX_UNPACKED_BYTES, unpack } from './unpack.ts';

/** What is left of the limits. Cells may share one long text, so their length is counted too. */
interface Allowance {
  cells: number;
  characters: number;
}

export function readXlsx(bytes: Buffer): Sheet[] {
  const book = open(bytes);
  const allowance = { cells: MAX_CELLS, characters: MAX_UNPACKED_BYTES };
  // SheetJS passes `CalcPr` on from the file, but has no type for it.
  const { CalcPr } = book.Workbook as { CalcPr?: { fullCalcOnLoad?: string } };
  const isUncalculated = ['1', 'true'].includes(CalcPr?.fullCalcOnLoad ?? '');

  return book.SheetNames.map((name, at) => {
    const sheet = book.Sheets[name];
    const { cells, zeroFormulas } = readCells(sheet ?? {}, allowance);
    return {
      name,
      cells,
      isHidden: Boolean(book.Workbook?.Sheets?.[at]?.Hidden),
      isDamaged: !sheet,
      hiddenRows: hiddenIn(sheet?.['!rows']),
      hiddenColumns: hiddenIn(sheet?.['!cols']),
      merges: (sheet?.['!merges'] ?? []).map(({ s, e }) => ({ column: s.c, top: s.r, bottom: e.r })),
      uncalculated: isUncalculated ? zeroFormulas : [],
    };
  });
}

function open(bytes: Buffer): WorkBook {
  try {
    const parts = unpack(bytes).map(([name, xml]) => [name, withoutMisreadForms(xml)] as const);
    // Pack the parts again, so that the library reads only what was measured.
    const archive = zipSync(Object.fromEntries(parts), { level: 0 });
    // Without `cellStyles`, SheetJS does not say which rows and columns are hidden.
    return read(Buffer.from(archive.buffer), { dense: true, cellDates: true, cellStyles: true, cellHTML: false });
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('notSpreadsheet');
  }
}

/**
 * SheetJS 0.20.3 reads two valid forms as other text, in silence: `<si/>` shifts every later shared string, and a
 * character written by its number is cut to 16 bits, or in a formula's result to 8.
 */
function withoutMisreadForms(xml: Buffer): Buffer {
  if (!xml.includes('&#') && !xml.includes('si/>') && !xml.includes('si />')) return xml;
  const spelled = xml
    .toString()
    .replace(/<((?:\w+:)?si) ?\/>/g, '<$1></$1>')
    .replace(/&#(x[\da-f]+|\d+);/gi, (written, number: string) => {
      const code = Number(`0${number}`);
      return code < 0x80 ? written : String.fromCodePoint(code);
    });
  return Buffer.from(spelled);
}

/** Only cells with a value count: the range that a sheet declares, or formats, may be the whole grid. */
function readCells(
  sheet: WorkSheet,
  allowance: Allowance,
): Pick<Sheet, 'cells'> & { zeroFormulas: Sheet['uncalculated'] } {
  const cells: ((string | undefined)[] | undefined)[] = [];
  const zeroFormulas: Sheet['uncalculated'] = [];
  let width = 0;
  for (const [row, record] of presentIn(sheet['!data'])) {
    for (const [column, cell] of presentIn(record)) {
      const text = textOf(cell);
      if (!text) continue;
      width = Math.max(width, column + 1);
      allowance.characters -= text.length;
      if ((row + 1) * width > allowance.cells || allowance.characters < 0) throw new Unreadable('workbookTooLarge');
      (cells[row] ??= [])[column] = text;
      if (cell.f && cell.v === 0) zeroFormulas.push({ row, column });
    }
  }
  allowance.cells -= cells.length * width;
  return { cells: Array.from(cells, (record = []) => Array.from(record, (text = '') => text)), zeroFormulas };
}

/** A typed cell is written in a form that has only one reading. An error must not pass for an empty cell. */
function textOf({ t, v, w, f }: CellObject): string {
  if (t === 'e') return w ?? '#VALUE!';
  // A formula that was never calculated.
  if (t === 'z') return f ? '#VALUE!' : '';
  if (v instanceof Date) return Number.isNaN(v.getTime()) ? '#VALUE!' : v.toISOString().slice(0, 10);
  return typeof v === 'number' ? String(v).replace(/\.\d{3}$/, '$&0') : String(v ?? '');
}

function hiddenIn(lines: { hidden?: boolean }[] | undefined): Set<number> {
  return new Set(presentIn(lines).flatMap(([at, { hidden }]) => (hidden ? at : [])));
}

/** The library's arrays have holes, which may be millions long. */
function presentIn<Item>(items: Item[] = []): [number, Item][] {
  return Object.entries(items).map(([at, item]) => [Number(at), item]);
}
