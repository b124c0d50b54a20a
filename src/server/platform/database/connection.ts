import type pg from 'pg';

export interface DatabaseLocation {
  databaseUrl?: string;
  dataDir: string;
  /** Refuses to make a new embedded database. */
  mustExist?: boolean;
}

export interface Connection {
  pool: pg.Pool;
  /** A pooler such as PgBouncer stands between, so nothing can be kept in a session. */
  isPooled: boolean;
  /** Runs one statement, with this kind of database's own handling around it. */
  send: (client: pg.ClientBase, statement: pg.QueryConfig) => Promise<unknown>;
  close: () => Promise<void>;
  /** Runs `work` while no other process sets this database up, so that processes which start together migrate once. */
  exclusively: <Result>(work: (isUsedByOthers: () => Promise<boolean>) => Promise<Result>) => Promise<Result>;
  /** Turns on the short deadlines of a server. Setup, backups and restores wait for as long as the database works. */
  expectQuickAnswers: () => void;
}
