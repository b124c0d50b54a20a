import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/**
 * Passes each connection to the next of these addresses in turn, and can be cut or frozen like a network. `rewrite`
 * changes what the client sends.
 */
export async function startRelay(targets: () => URL[], rewrite = (sent: Buffer) => sent) {
  const sockets = new Set<Socket>();
  let state: 'up' | 'cut' | 'frozen' = 'up';
  let turn = 0;

  const server = createServer((client) => {
    if (state === 'cut') return void client.destroy();
    const target = targets()[turn++ % targets().length]!;
    const upstream = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on('data', (chunk) => state === 'up' && to.write(from === client ? rewrite(chunk) : chunk));
      from.on('error', () => undefined).on('close', () => sockets.delete(from) && to.end());
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function set(next: typeof state) {
    state = next;
    if (next !== 'frozen') for (const socket of sockets) socket.destroy();
  }
  return {
    port: (server.address() as AddressInfo).port,
    set,
    close() {
      set('cut');
      server.close();
    },
  };
}
