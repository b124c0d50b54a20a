import { readCsv } from './csv.ts';
import { Unreadable } from './findings.ts';
import { emptyReading, type Choices, type Reading } from './reading.ts';
import { chooseSheet, findHeaded, noteOtherSheets, plainSheet, type Sheet } from './sheets.ts';
import { readTable } from './table.ts';

/** Reads the families from a file of any kind. It blocks the event loop, so the server calls it through `readFile`. */
export async function parseFile(bytes: Buffer, choices: Choices): Promise<Reading> {
  const reading = emptyReading(bytes);
  const { source, findings } = reading;
  try {
    const sheets = await readSheets(bytes, choices, reading);
    const headed = findHeaded(sheets);
    const isText = source.format === 'TEXT';
    if (!isText) source.sheets = headed.map(({ name, isHidden }) => ({ name, isHidden }));

    const chosen = chooseSheet(headed, isText ? undefined : choices.sheet);
    if (!chosen) throw new Unreadable(sheets.some(({ isDamaged }) => isDamaged) ? 'notSpreadsheet' : 'noHeader');
    if (!isText) source.sheet = chosen.name;
    noteOtherSheets(sheets, chosen, findings);
    reading.table = readTable(chosen, findings);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    findings.problems.push(error.finding);
  }
  return reading;
}

/** Both libraries are large, so each is loaded only for its kind of file. */
async function readSheets(bytes: Buffer, choices: Choices, { source }: Reading): Promise<Sheet[]> {
  if (source.format === 'XLS') throw new Unreadable('oldWorkbook');
  if (source.format === 'XLSX') return (await import('./xlsx.ts')).readXlsx(bytes);
  const { decode, detectEncoding } = await import('./decode.ts');
  source.encoding = choices.encoding ?? detectEncoding(bytes);
  return [plainSheet(readCsv(decode(bytes, source.encoding)))];
}
