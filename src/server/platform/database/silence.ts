import type { Socket } from 'node:net';
import pg from 'pg';
import { isDatabaseAway } from './errors.ts';

export function socketOf(client: pg.ClientBase): Socket {
  return (client as unknown as { connection: { stream: Socket } }).connection.stream;
}

/** The process id that the other end announced. A pooler makes one up. */
export function backendOf(client: pg.ClientBase): number {
  return (client as unknown as { processID: number }).processID;
}

/**
 * A long statement is as silent as a dead connection, so a second connection asks which it is. This closes a dead
 * socket, and otherwise waits as long again.
 */
export async function checkOnSilence(client: pg.ClientBase, config: pg.ClientConfig, isPooled: boolean): Promise<void> {
  const socket = socketOf(client);
  const { bytesRead } = socket;
  const isWaiting = (): boolean =>
    socket.bytesRead === bytesRead && !(client as unknown as { readyForQuery: boolean }).readyForQuery;
  if (!isWaiting()) return;
  const isAlive = await isAtWork(config, isPooled ? undefined : backendOf(client));
  if (!isWaiting()) return;
  if (isAlive) socket.setTimeout(socket.timeout ?? 0);
  else socket.destroy();
}

/**
 * Behind a pooler the backend is unknown, and a query might wait for the very work in question, so this only connects.
 */
async function isAtWork(config: pg.ClientConfig, backend: number | undefined): Promise<boolean> {
  const probe = new pg.Client({ ...config, query_timeout: config.connectionTimeoutMillis });
  probe.on('error', () => undefined);
  try {
    await probe.connect();
    if (backend === undefined) return true;
    const { rows } = await probe.query(
      "select from pg_stat_activity where pid = $1 and wait_event_type is distinct from 'Client'",
      [backend],
    );
    return rows.length > 0;
  } catch (error) {
    // "Too many connections" shows that the server is alive.
    return error instanceof pg.DatabaseError && (error.code === '53300' || !isDatabaseAway(error));
  } finally {
    void probe.end();
    socketOf(probe).destroySoon();
  }
}
