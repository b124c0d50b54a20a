import type pg from 'pg';

const LOCK_TIMEOUT = '55P03';

/**
 * A row is locked by another transaction. `transact` gives its connection back, and tries again in that row's queue.
 */
export class RowLocked extends Error {
  readonly key: string;

  constructor(key: string) {
    super(`The row ${key} is locked.`);
    this.key = key;
  }
}

/**
 * For each row, a promise that settles when its last queued call ends. It resolves to the error if that call gave up
 * waiting for the lock.
 */
const lastTurns = new Map<string, Promise<Error | undefined>>();

/**
 * Calls that want one row wait here in turn, so that they hold one connection between them and cannot fill the pool.
 * When one gives up waiting, so do those behind it.
 */
export function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const turn = (lastTurns.get(key) ?? Promise.resolve(undefined)).then((timeout) =>
    timeout ? Promise.reject(timeout) : work(),
  );
  const ending = turn.then(
    () => undefined,
    (error: unknown) => ((error as Partial<pg.DatabaseError>).code === LOCK_TIMEOUT ? (error as Error) : undefined),
  );
  lastTurns.set(key, ending);
  void ending.then(() => lastTurns.get(key) === ending && lastTurns.delete(key));
  return turn;
}
