// A browser that makes a call tries every interface that it sees, so it is run where there is only loopback.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const KEEPER = fileURLToPath(new URL('namespace-keeper.js', import.meta.url));
const IS_ROOT = process.getuid?.() === 0;
const UNSHARE = ['--net', ...(IS_ROOT ? [] : ['--map-root-user']), 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

export type Namespace = Awaited<ReturnType<typeof openNamespace>>;

export function canMakeNamespace() {
  return spawnSync('unshare', [...UNSHARE, 'true']).status === 0;
}

export async function openNamespace() {
  const keeper = spawn('unshare', [...UNSHARE, process.execPath, KEEPER], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  await once(keeper, 'message');
  const nsenter = [`--target=${keeper.pid}`, '--net', ...(IS_ROOT ? [] : ['--user', '--preserve-credentials'])];
  const directory = mkdtempSync(join(tmpdir(), 'chalkbird-namespace-'));
  const servers = new Map<number, Server>();

  async function order(message: object) {
    keeper.send(message);
    const [answer, server] = await once(keeper, 'message');
    return { answer: answer as { port: number }, server: server as Server };
  }

  return {
    /** For what runs inside. It goes with the namespace. */
    directory,
    spawn: (program: string, args: string[]) => spawn('nsenter', [...nsenter, program, ...args], { stdio: 'ignore' }),
    output: (program: string, args: string[]) =>
      execFileSync('nsenter', [...nsenter, program, ...args], { encoding: 'utf8' }),
    /** The path of a script that runs this program inside. */
    wrap(program: string) {
      const script = join(directory, 'run');
      writeFileSync(script, `#!/bin/sh\nexec nsenter ${nsenter.join(' ')} '${program}' "$@"\n`, { mode: 0o755 });
      return script;
    },
    /** Makes a loopback port of this machine answer inside too. The listening socket is made there, and served here. */
    async letIn(port: number) {
      if (servers.has(port)) return;
      const { server } = await order({ listen: port });
      servers.set(port, server);
      server.on('connection', (inside) => {
        const outside = connect({ port, host: '127.0.0.1', noDelay: true });
        inside.setNoDelay().pipe(outside).pipe(inside);
        inside.on('error', () => outside.destroy());
        outside.on('error', () => inside.destroy());
      });
    },
    /** Gives a new port inside that passes UDP on to this one, and loses the share that `losePackets` sets. */
    relayPackets: async (to: number) => (await order({ relay: to })).answer.port,
    losePackets: (loss: number) => order({ loss }),
    close() {
      for (const server of servers.values()) server.close();
      keeper.kill();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
