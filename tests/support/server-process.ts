import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));

/** The built `chalkbird`, away from any `.env`, with only the variables given. */
export function runChalkbird(args: string[], env: Record<string, string>, program = PROGRAM) {
  const child = spawn(process.execPath, [program, ...args], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, TZ: 'Pacific/Chatham', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  return { child, ended, output: () => output };
}

export async function startServer(command: 'demo' | 'serve', env: Record<string, string>, program = PROGRAM) {
  const port = env.PORT ?? String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const { child, ended, output } = runChalkbird([command], { ...env, PORT: port }, program);
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', () => output().includes('is ready at') && resolve());
    void ended.then((end) => reject(new Error(`chalkbird ${command} stopped:\n${end.output}`)));
  });
  return {
    url,
    pid: child.pid!,
    output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

/** The variables that set a program's clock forward, or back if `ms` is negative. */
export function clockAheadBy(ms: number) {
  return { NODE_OPTIONS: `--import=${new URL('later.js', import.meta.url).href}`, LATER_BY_MS: String(ms) };
}

/** From below the range that the system hands out, where another socket could be given it before its server listens. */
export async function freePort(): Promise<number> {
  const port = randomInt(11_000, 32_000);
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
