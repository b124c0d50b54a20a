import type pg from 'pg';

const AT_THE_FRONT = 10;

/**
 * The pool gives up on a caller after a fixed wait, however well its queue moves, so a crowd would look like an outage.
 * Only the front of this line waits in the pool. If that is given up on, so is everyone behind.
 */
export function lineUpFor(pool: pg.Pool): () => Promise<pg.PoolClient> {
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
