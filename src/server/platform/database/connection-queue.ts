import type pg from 'pg';

/** How many callers may wait in the pool itself. */
const AT_THE_FRONT = 10;

/**
 * The pool times a caller out after a fixed wait, even while its queue moves, so a rush would look like an outage.
 * Only the first callers in this queue wait in the pool. If one of them times out, all those behind are rejected too.
 */
export function queueForConnections(pool: pg.Pool): () => Promise<pg.PoolClient> {
  const behind: { resolve: () => void; reject: (error: unknown) => void }[] = [];
  let inFront = 0;

  return async () => {
    if (inFront < AT_THE_FRONT) inFront++;
    else await new Promise<void>((resolve, reject) => behind.push({ resolve, reject }));
    try {
      return await pool.connect();
    } catch (error) {
      for (const { reject } of behind.splice(0)) reject(error);
      throw error;
    } finally {
      const next = behind.shift();
      if (next) next.resolve();
      else inFront--;
    }
  };
}
