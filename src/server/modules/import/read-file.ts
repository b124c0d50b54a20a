// A few bytes of a workbook can cost its parser any amount of memory and time, and a parser blocks the event loop. So
// it runs in a process of its own, under a cap on both. A thread would not do: running out of memory can end its
// process.
import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from '../../../contract/field-rules.ts';
import type { Finding } from './findings.ts';
import { parseFile } from './parse-file.ts';
import { emptyReading, type Choices, type Reading } from './reading.ts';

/** A text file this small is parsed in less time than a process takes to start. */
const SMALL_TEXT_BYTES = 64 * 1024;
const HEAP_MEGABYTES = 512;
const DEADLINE_MS = 60_000;
const EXTENSION = extname(import.meta.url);

/** One process at a time, so that many uploads need no more memory than one. */
let line: Promise<unknown> = Promise.resolve();

export async function readFile(bytes: Buffer, choices: Choices): Promise<Reading> {
  const empty = emptyReading(bytes);
  const refuse = (problem: Finding): Reading => ({ ...empty, findings: { ...empty.findings, problems: [problem] } });
  if (bytes.length > MAX_IMPORT_BYTES) return refuse({ cause: 'tooLarge', blanks: { max: MAX_IMPORT_MEGABYTES } });
  if (empty.source.format !== 'XLSX' && bytes.length <= SMALL_TEXT_BYTES) return parseFile(bytes, choices);

  const turn = line.then(() => parseApart(bytes, choices));
  line = turn.catch(() => undefined);
  return (await turn) ?? refuse({ cause: 'tooCostly' });
}

/** Returns undefined if the process was stopped at a cap. */
function parseApart(bytes: Buffer, choices: Choices): Promise<Reading | undefined> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL(`reader-process${EXTENSION}`, import.meta.url), {
      execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`, ...(EXTENSION === '.ts' ? ['--import', 'tsx'] : [])],
      // The process needs none of the server's secrets.
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      timeout: DEADLINE_MS,
      killSignal: 'SIGKILL',
    });
    let complaint = '';
    child.stderr?.on('data', (text: Buffer) => (complaint += text.toString()));
    child.once('message', (reading) => {
      resolve(reading as Reading);
      child.disconnect();
    });
    child.on('error', reject);
    child.once('close', (code) => {
      if (code === 1) reject(new Error(`The file's reader failed: ${complaint}`));
      else resolve(undefined);
    });
    child.send({ bytes, choices });
  });
}
