// A backup is gzipped JSON, one value a line:
//   {"chalkbirdBackup": 1, "migration": 4}    the format, and the migration that the rows are shaped by
//   "parents"                                 a table, after all those that it refers to
//   {"id": …}                                 each of its rows, as PostgreSQL's to_jsonb wrote it
//   ["end", "<SHA-256 of all lines before>"]
// Rows pass through as text, so no date or number is ever reinterpreted.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { flush } from '../flush.ts';
import { reasonOf } from '../log.ts';
import { SetupError } from '../setup-error.ts';

const FORMAT = 1;
const MAX_LINE_LENGTH = 64 * 1024 * 1024;

export type Entry = { migration: number } | { table: string } | { rows: string[] };

/** The file appears only once it is whole and on the disk, and only its owner can read it. */
export async function writeBackupFile(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  // A unique temporary name, since another backup may be writing to the same file.
  const draft = `${file}.${randomUUID()}.partial`;
  try {
    await pipeline(encode(entries), createGzip(), createWriteStream(draft, { mode: 0o600 }));
    flush(draft);
    await rename(draft, file);
    flush(dirname(file));
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall
      ? new SetupError(`Cannot write ${file} (${String(code)}). Name a file in a directory that exists and has room.`)
      : error;
  }
}

/** Throws at the first sign of damage, which may be at the very end. */
export async function* readBackupFile(file: string): AsyncGenerator<Entry> {
  const hash = createHash('sha256');
  let state: 'header' | 'body' | 'ended' = 'header';
  try {
    for await (const line of linesOf(file)) {
      if (state === 'header') yield readHeader(line);
      else if (state === 'ended') throw new Error('it goes on after its end');
      else if (line.startsWith('{')) yield { rows: [line] };
      else if (line.startsWith('"')) yield { table: JSON.parse(line) as string };
      else if (line !== endLine(hash.copy().digest('hex'))) throw new Error('its checksum is wrong');
      state = line.startsWith('[') ? 'ended' : 'body';
      hash.update(line).update('\n');
    }
    if (state !== 'ended') throw new Error('it is cut short');
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw new SetupError(`Cannot read ${file} (${String(code)}). Nothing was changed.`);
    throw new SetupError(`${file} is damaged, or is not a Chalkbird backup (${reasonOf(error)}). Nothing was changed.`);
  }
}

async function* encode(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const entry of entries) {
    const lines =
      'rows' in entry
        ? entry.rows
        : [JSON.stringify('table' in entry ? entry.table : { chalkbirdBackup: FORMAT, ...entry })];
    // A line may hold a whole file, so the newline is yielded apart rather than appended to a copy.
    for (const text of lines.length > 0 ? [lines.join('\n'), '\n'] : []) {
      hash.update(text);
      yield text;
    }
  }
  yield `${endLine(hash.digest('hex'))}\n`;
}

function endLine(checksum: string): string {
  return JSON.stringify(['end', checksum]);
}

function readHeader(line: string): Entry {
  const { chalkbirdBackup, migration } = JSON.parse(line) as { chalkbirdBackup?: unknown; migration?: unknown };
  if (typeof chalkbirdBackup !== 'number' || typeof migration !== 'number' || migration < 1)
    throw new Error('it has no header');
  if (chalkbirdBackup > FORMAT)
    throw new SetupError(
      `This backup has format ${chalkbirdBackup}, which is newer than this program. Upgrade Chalkbird.`,
    );
  return { migration };
}

/** Split by hand: readline also breaks at U+2028, which people's text may hold. */
async function* linesOf(file: string): AsyncGenerator<string> {
  const text = connect(createReadStream(file), createGunzip(), () => undefined).setEncoding('utf8');
  let rest = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = rest + String(lines[0]);
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_LENGTH) throw new Error('a line is too long');
    yield* lines;
  }
  if (rest) yield rest;
}
