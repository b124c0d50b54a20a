import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { queueForConnections } from './connection-queue.ts';
import type { Connection } from './connection.ts';
import { codeOf, READ_ONLY } from './errors.ts';

/** A cap, since each statement takes memory on every connection, and each length of a value list makes a new one. */
const MAX_STATEMENTS = 1000;
const MAX_VALUES = 40;
/** "Cached plan must not change result type": a newer version has added a column while this one was running. */
const STALE_STATEMENT = '0A000';

/** Planning a query takes PostgreSQL longer than running it, so each connection prepares a statement once. */
export function withPreparedStatements({ pool, send }: Connection, onError: (error: unknown) => void): PostgresPool {
  const takeClient = queueForConnections(pool);
  const names = new Map<string, string>();
  function nameOf(text: string, values: unknown[]): string | undefined {
    // A text with no values may be a script, which cannot be prepared.
    const isOneStatement = values.length > 0 || /^\s*select[^;]*$/.test(text);
    const isWorthIt = isOneStatement && values.length <= MAX_VALUES && names.size < MAX_STATEMENTS;
    if (isWorthIt && !names.has(text)) names.set(text, `chalkbird_${names.size}`);
    return names.get(text);
  }

  return {
    end: () => pool.end(),
    async connect() {
      const client = await takeClient().catch((error: unknown) => {
        onError(error);
        throw error;
      });
      let isStale = false;
      const query = (text: string, values: unknown[]): Promise<unknown> =>
        send(client, { name: nameOf(text, values), text, values }).catch((error: unknown) => {
          onError(error);
          // After a failover, a read-only connection still leads to the old primary.
          isStale ||= [STALE_STATEMENT, READ_ONLY].includes(String(codeOf(error)));
          throw error;
        });
      return { query: query as PostgresPoolClient['query'], release: () => client.release(isStale) };
    },
  };
}
