import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { Unreadable } from './findings.ts';

const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
const MAX_PARTS = 1000;
/** The library fills the whole rectangle up to a sheet's furthest cell. */
const MAX_CELLS = 4_000_000;
/** Deflate grows at most a thousandfold, so one piece cannot overshoot the limit by much. */
const PIECE_BYTES = 4096;

export interface Sheet {
  name: string;
  cells: string[][];
}

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  try {
    // Packed again, so that the library reads only what was measured here.
    const sheets = await readWorkbook(Buffer.from(zipSync(prepare(unpack(bytes)), { level: 0 })));
    return sheets.map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('notSpreadsheet');
  }
}

/** Counts what really comes out: the sizes that an archive states may be false. */
function unpack(bytes: Buffer): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.xml(\.rels)?$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_BYTES || parts.size > MAX_PARTS) throw new Unreadable('workbookTooLarge');
  }
  return parts;
}

function prepare(parts: Map<string, Uint8Array[]>): Record<string, Uint8Array> {
  let cells = 0;
  const prepared = [...parts].map(([name, chunks]): [string, Uint8Array] => {
    const part = Buffer.concat(chunks);
    if (!part.includes('sheetData')) return [name, part];
    const xml = showErrors(part.toString().replace(/<(?:\w+:)?(?:c|row)\s[^<>]*\/>/g, ''));
    cells += areaOf(xml);
    if (cells > MAX_CELLS) throw new Unreadable('workbookTooLarge');
    return [name, Buffer.from(xml)];
  });
  return Object.fromEntries(prepared);
}

/** The library reads #REF!, and a formula that was never worked out, as empty. That would drop a balance unseen. */
function showErrors(xml: string): string {
  return xml
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g, '$1"str"')
    .replace(
      /<c (r="\w+")(?: s="\d+"| t="n")*><f[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#VALUE!</v></c>',
    );
}

function areaOf(xml: string): number {
  let [height, width] = [0, 1];
  for (const [, place = ''] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)/g)) {
    const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(place) ?? [];
    if (!row) throw new Unreadable('notSpreadsheet');
    height = Math.max(height, Number(row));
    width = Math.max(
      width,
      Array.from(letters).reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return height * width;
}

/** A typed cell is written in a form that has only one reading. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '#VALUE!' : cell.toISOString().slice(0, 10);
  if (typeof cell === 'number') return String(cell).replace(/\.\d{3}$/, '$&0');
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}
