import { CsvError, parse, type Options } from 'csv-parse/sync';
import { MAX_IMPORT_ROWS } from '../../../contract/field-rules.ts';
import { columnNamed } from './columns.ts';
import { Unreadable } from './findings.ts';

const SEPARATORS = [',', '\t', ';', '|', '，'];
const SAMPLE_LENGTH = 16_000;
/** Empty rows do not count towards the limit on rows, up to this many records in all. */
const MAX_RECORDS = 3 * MAX_IMPORT_ROWS;

/** One entry for each row that a spreadsheet would show, the empty ones too. */
export function readCsv(whole: string): string[][] {
  // Drop a `sep=` line, which Excel obeys and does not show.
  const text = withoutEmptyEnd(whole.replace(/^"?sep=."?[,;\t]*(\r\n|\n|\r)/i, ''));
  const records = parseRecords(text, {
    delimiter: findSeparator(text),
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    trim: true,
    to: MAX_RECORDS + 1,
  });
  if (records.length > MAX_RECORDS) throw new Unreadable('tooManyRows', { max: MAX_IMPORT_ROWS });
  return records;
}

/** A quotation mark within a cell is only text. One that opens a cell and never closes would swallow rows. */
function parseRecords(text: string, options: Options): string[][] {
  try {
    return parse(text, options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === 'INVALID_OPENING_QUOTE' && !options.relax_quotes)
      return parseRecords(text, { ...options, relax_quotes: true });
    throw new Unreadable('openQuote', {}, Number(error.records) + 1);
  }
}

/**
 * The separator that splits some line into the most headings. Counting separators would be misled by decimal commas.
 */
function findSeparator(text: string): string {
  const lines = text.slice(0, SAMPLE_LENGTH).split(/[\r\n]+/);
  const counts = SEPARATORS.map((separator) =>
    Math.max(...lines.map((line) => line.split(separator).filter(columnNamed).length)),
  );
  return SEPARATORS[counts.indexOf(Math.max(...counts))] ?? ',';
}

/** Excel writes out every row that was ever formatted, and DOS ends a file with Ctrl-Z. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;|\t\r\n \x1a'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
