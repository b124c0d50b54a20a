import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** More than Node's backlog holds, so that only an endless flood of connections reaches this limit. */
const MAX_TURNS = 1000;

/**
 * Node accepts one connection in each turn of its event loop, and a busy turn is long. In a rush, the last parents
 * would wait to connect while the first made call after call. So a new request lets waiting connections in first.
 */
export function acceptBeforeServing(app: FastifyInstance): void {
  let hasAccepted = false;
  let accepting: Promise<void> | undefined;

  async function waitForBacklog(): Promise<void> {
    for (let turn = 0; hasAccepted && turn < MAX_TURNS; turn++) {
      // The first wait ends in the same turn of the event loop that accepted this connection, before Node has looked
      // for another.
      if (turn === 0) await nextTurn();
      hasAccepted = false;
      await nextTurn();
    }
    accepting = undefined;
  }

  app.server.on('connection', () => {
    hasAccepted = true;
    accepting ??= waitForBacklog();
  });
  app.addHook('onRequest', (_request, _reply, done) => {
    if (accepting) void accepting.then(() => done());
    else done();
  });
}
