import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const STALLED_MS = 2000;

/**
 * Node's own closing waits for a connection that has sent no request or half of one, or was busy at the time. This
 * waits only for answers that are being worked on.
 */
export function endConnectionsWhenClosing(app: FastifyInstance): void {
  const latest = new Map<Socket, ServerResponse | undefined>();
  let isClosing = false;

  function end(socket: Socket): void {
    const response = latest.get(socket);
    if (!response || response.writableFinished) {
      socket.destroySoon();
      return;
    }
    // The client has stopped sending its request, or reading its answer.
    response.setTimeout(STALLED_MS, () => {
      if (!response.req.complete || socket.writableLength > 0) socket.destroy();
    });
  }

  app.server.on('connection', (socket: Socket) => {
    latest.set(socket, undefined);
    socket.on('close', () => latest.delete(socket));
    if (isClosing) end(socket);
  });
  app.server.on('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    latest.set(socket, response);
  });
  app.addHook('onResponse', ({ raw }, _reply, done) => {
    if (isClosing) setImmediate(end, raw.socket);
    done();
  });
  app.addHook('preClose', (done) => {
    isClosing = true;
    for (const socket of latest.keys()) end(socket);
    done();
  });
}
