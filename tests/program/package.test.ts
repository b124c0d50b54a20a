import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Family } from '../support/family.ts';
import { freePort } from '../support/server-process.ts';

const scratch = mkdtempSync(join(tmpdir(), 'chalkbird-package-'));
const source = join(scratch, 'source');
/** Without what `npm test` and Vitest add, which would point npm back at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|DATABASE_URL$)/.test(name)),
);
const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout;

beforeAll(async () => {
  const files = (await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const file of files.filter((name) => name && existsSync(name))) cpSync(file, join(source, file));
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '--all');
  await run(
    source,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '--message=Snapshot',
  );
});
afterAll(() => rmSync(scratch, { recursive: true }));

async function packed() {
  symlinkSync(resolve('node_modules'), join(source, 'node_modules'));
  await run(source, 'npm', 'pack', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
  );
}

test.each([
  ['a git URL', async () => `git+file://${source}`],
  ['npm pack', packed],
])('installed from %s, `npx chalkbird demo` serves the app', { timeout: 900_000 }, async (name, locate) => {
  const home = join(scratch, name.replaceAll(' ', '-'));
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  await run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await locate());
  const port = await freePort();
  writeFileSync(join(home, '.env'), `PORT=${port}\n`);

  // A group of its own, so that the server under npx ends with it.
  const npx = spawn('npx', ['--no', 'chalkbird', 'demo'], {
    cwd: home,
    env: { PATH: env.PATH, HOME: env.HOME },
    detached: true,
  });
  const closed = new Promise((done) => npx.on('close', done));
  let output = '';
  for (const stream of [npx.stdout, npx.stderr]) stream.on('data', (chunk) => (output += chunk));
  try {
    await vi.waitUntil(() => output.includes('is ready at') || npx.exitCode !== null, 300_000);
    const url = `http://127.0.0.1:${port}`;
    expect(output).toContain(url);
    const script = /\/assets\/[\w-]+\.js/.exec(await (await fetch(url)).text())![0];
    const family = await Family.logIn(url, { email: 'parent@example.com' });
    const { poster } = await family.call('PUT /parent/generatePoster');
    for (const path of [script, poster, (await family.lessons())[0]!.teacherAvatar])
      expect((await fetch(url + path)).status).toBe(200);
  } finally {
    if (npx.exitCode === null) process.kill(-npx.pid!, 'SIGKILL');
    await closed;
  }
});
