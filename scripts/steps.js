// Plain JavaScript with no imports from packages: on a fresh clone it is loaded before anything is installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

const ROOT = new URL('..', import.meta.url);

/** @typedef {{ name: string, hasPassed: boolean, seconds: number, output: string }} Result */

/** How Vitest and Playwright name a test that failed, and the error that follows it. */
const FAILURE_LINE = /^\s*(FAIL |\d+\) \[|\w*Error: |Expected|Received)/;
const MAX_FAILURE_LINES = 12;

/**
 * Runs every `check:…` script of package.json, one on each core.
 * @returns {Promise<Result[]>}
 */
export async function runChecks() {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8'));
  const { scripts } = /** @type {{ scripts: Record<string, string> }} */ (manifest);
  const waiting = Object.keys(scripts).filter((name) => name.startsWith('check:'));

  /** @type {Result[]} */
  const results = [];
  async function lane() {
    for (let name; (name = waiting.shift());) results.push(await runScript(name, [], { holdOutput: true }));
  }
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  return results;
}

/**
 * @param {string} name
 * @param {string[]} args
 * @param {{ holdOutput?: boolean }} [options] Held output is printed in one piece, so that neighbours do not mix.
 * @returns {Promise<Result>}
 */
export async function runScript(name, args, { holdOutput = false } = {}) {
  const startedAt = Date.now();
  const child = spawn('npm', ['run', '--silent', name, '--', ...args], {
    cwd: fileURLToPath(ROOT),
    // A test runner draws its progress only on a terminal of its own.
    stdio: holdOutput || !process.stdout.isTTY ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    shell: process.platform === 'win32',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => {
      output += String(text);
      if (!holdOutput) process.stdout.write(String(text));
    });
  await once(child, 'close');
  if (holdOutput && output.trim()) console.log(`\n${name}\n${output}`);
  return { name, hasPassed: child.exitCode === 0, seconds: Math.round((Date.now() - startedAt) / 1000), output };
}

/**
 * Lists the steps, and fails this process if one of them failed. Failed tests are named again, since a long log is
 * read from its end.
 * @param {Result[]} results
 */
export function report(results) {
  console.log();
  for (const { name, hasPassed, seconds, output } of results) {
    console.log(`${hasPassed ? 'passed' : 'FAILED'}  ${name.padEnd(20)} ${String(seconds).padStart(4)} s`);
    if (hasPassed) continue;
    const failures = stripVTControlCharacters(output)
      .split('\n')
      .filter((line) => FAILURE_LINE.test(line));
    for (const line of failures.slice(-MAX_FAILURE_LINES)) console.log(`        ${line.trim()}`);
  }
  if (results.some(({ hasPassed }) => !hasPassed)) process.exitCode = 1;
}
