import type { ImportSource } from '../../../contract/api.ts';
import type { Encoding } from '../../../contract/encodings.ts';
import { noFindings, type Findings } from './findings.ts';
import type { Table } from './table.ts';

/** What the owner has chosen about a file. The importer works out the rest. */
export interface Choices {
  encoding?: Encoding;
  sheet?: string;
}

/** A file as a table. If it has none to read, the table is empty and a problem says why. */
export interface Reading {
  source: ImportSource;
  table: Table;
  findings: Findings;
}

export function emptyReading(bytes: Buffer): Reading {
  const mark = bytes.toString('hex', 0, 4);
  const format = mark === '504b0304' ? 'XLSX' : mark === 'd0cf11e0' ? 'XLS' : 'TEXT';
  return {
    source: { format, encoding: null, sheet: null, sheets: [] },
    table: { headings: {}, rows: [] },
    findings: noFindings(),
  };
}
