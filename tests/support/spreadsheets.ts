import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import type { ImportFinding } from '../../src/contract/api.ts';
import type { Client } from './client.ts';

export const fixturePath = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name: string) => readFileSync(fixturePath(name));

export function spreadsheetForm(file: string | Uint8Array) {
  const form = new FormData();
  form.append('file', new Blob([file]), 'families');
  return form;
}

export const preview = (owner: Client, file: string | Uint8Array) =>
  owner.call('POST /console/import/preview', spreadsheetForm(file) as never);
export const importFile = (owner: Client, file: string | Uint8Array) =>
  owner.call('POST /console/import', spreadsheetForm(file) as never);

/** `3 Birthday: "03/04/2019" could be…` */
export const lines = (findings: ImportFinding[]) =>
  findings.map(({ row, column, message }) => `${[row, column].filter(Boolean).join(' ')}: ${message}`);

/** A cell is text, a number, or the attributes and content of a raw one. Style 1 is a date. */
export type Cell = string | number | null | [attributes: string, content: string];

export function sheetXml(rows: Cell[][]) {
  const cellXml = (cell: Cell, place: string) => {
    if (cell === null) return '';
    if (Array.isArray(cell)) return `<c r="${place}" ${cell[0]}>${cell[1]}</c>`;
    if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
    return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  };
  const rowXml = (cells: Cell[], row: number) =>
    `<row r="${row}">${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + row)).join('')}</row>`;
  return rows.map((cells, at) => (cells.length > 0 ? rowXml(cells, at + 1) : '')).join('');
}

/** Each sheet is its name and the XML of its rows. */
export function workbook(sheets: Record<string, string>) {
  const all = Object.entries(sheets).map(([name, rows], at) => ({ name, rows, id: at + 1 }));
  const kinds = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const list = all.map(({ name, id }) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`);
  const links = all.map(
    ({ id }) => `<Relationship Id="r${id}" Type="${kinds}/worksheet" Target="worksheets/${id}.xml"/>`,
  );
  const parts = [
    ['xl/workbook.xml', `<workbook xmlns:r="${kinds}"><sheets>${list.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ['xl/styles.xml', '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>'],
    ...all.map(({ id, rows }) => [`xl/worksheets/${id}.xml`, `<worksheet><sheetData>${rows}</sheetData></worksheet>`]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml!)])), { level: 1 });
}

/** Node decodes the old encodings and cannot write them, so this looks each character up. */
export function encode(text: string, encoding: 'gb18030' | 'big5' | 'windows-1252') {
  const codes = Array.from({ length: 256 }, (_, byte) => [byte]);
  if (encoding !== 'windows-1252') for (let pair = 0x8140; pair <= 0xfefe; pair++) codes.push([pair >> 8, pair & 0xff]);
  const decoder = new TextDecoder(encoding);
  const decode = (code: number[]) => decoder.decode(Uint8Array.from(code), { stream: true }) + decoder.decode();
  const table = new Map(codes.reverse().map((code) => [decode(code), code]));
  return Buffer.from(Array.from(text).flatMap((character) => table.get(character)!));
}
