import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import { flush } from '../flush.ts';
import { SetupError } from '../setup-error.ts';
import { reasonOf, type Log } from '../log.ts';
import type { Connection, DatabaseLocation } from './connection.ts';
import { lockDirectory } from './directory-lock.ts';
import { guardDisk } from './disk-guard.ts';
import { freeBytes, FULL_DISK, inMegabytes, LEAST_DISK } from './disk.ts';
import { DurableFileSystem } from './durable-file-system.ts';

const CHECKPOINT_EVERY_MS = 5 * 60_000;
const DURABLE_START = [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'];

/** PostgreSQL inside this process, with what PGlite leaves out: a lock, fsync, checkpoints and vacuuming. */
export async function openEmbedded({ dataDir, mustExist }: DatabaseLocation, log: Log): Promise<Connection> {
  const directory = join(dataDir, 'database');
  if (mustExist && !fs.existsSync(directory)) {
    throw new SetupError(`There is no school in ${dataDir}. Set DATA_DIR or DATABASE_URL, or start the server once.`);
  }
  const unlock = lockDirectory(dataDir);
  let lite: PGlite;
  try {
    const isNew = !fs.existsSync(directory);
    requireRoom(dataDir, isNew ? FULL_DISK : LEAST_DISK);
    if (isNew) await createCluster(directory);
    lite = await startCluster(directory, () => giveUp(dataDir, log));
  } catch (error) {
    unlock();
    throw error;
  }

  const pool = new pg.Pool({
    ...(createPgConfig(lite) as unknown as pg.PoolConfig),
    max: 1,
    idleTimeoutMillis: 0,
    // All clients share one session, so roll back any transaction that a discarded client left open.
    // Its prepared statements must stay: the clients also share pg's record of them.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its types do not say so
    onConnect: (client) => client.query('rollback'),
  });

  // With no listener, a client's error would end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));

  // Not `pool.query`, which discards its client on an error. All clients share one session, so the next client would
  // read that disconnection as its own.
  async function maintain(): Promise<void> {
    const client = await pool.connect();
    try {
      if (freeBytes(directory) >= FULL_DISK) await client.query('vacuum (analyze)');
      if (freeBytes(directory) >= LEAST_DISK) await client.query('checkpoint');
    } finally {
      client.release();
    }
  }
  const timer = setInterval(() => {
    maintain().catch((error: unknown) => log.error({ err: error }, 'Database upkeep failed'));
  }, CHECKPOINT_EVERY_MS).unref();

  return {
    pool,
    isPooled: false,
    send: guardDisk(directory),
    // The directory's lock keeps every other process out.
    exclusively: (work) => work(() => Promise.resolve(false)),
    expectQuickAnswers: () => undefined,
    async close() {
      clearInterval(timer);
      // With no room for a checkpoint the database is left as after a crash, and the next start recovers from its log.
      const hasRoom = freeBytes(directory) >= LEAST_DISK;
      if (hasRoom) await pool.query('checkpoint');
      await pool.end();
      if (hasRoom) await lite.close();
      unlock();
    },
  };
}

function requireRoom(dataDir: string, needed: number): void {
  const free = freeBytes(dataDir);
  if (free >= needed) return;
  throw new SetupError(
    `The disk is full: ${inMegabytes(free)} free in ${dataDir}. Nothing is lost. Free at least ${inMegabytes(2 * FULL_DISK)}, delete nothing in ${join(dataDir, 'database')}, and try again.`,
  );
}

/** After PostgreSQL has panicked, PGlite would spin for ever in its one thread, with no timer able to run. */
function giveUp(dataDir: string, log: Log): never {
  log.error(
    { freeDisk: inMegabytes(freeBytes(dataDir)) },
    'The embedded database could not write, and has stopped. Check that its disk has room, and start again',
  );
  process.exit(1);
}

async function startCluster(directory: string, onPanic: () => void): Promise<PGlite> {
  let isStarted = false;
  try {
    // Without this file, PGlite would make an empty database over what is left of the school.
    fs.accessSync(join(directory, 'PG_VERSION'), fs.constants.R_OK | fs.constants.W_OK);
    const lite = await PGlite.create({
      fs: new DurableFileSystem(directory, () => isStarted && onPanic()),
      startParams: DURABLE_START,
      extensions: { btree_gist },
    });
    isStarted = true;
    return lite;
  } catch (error) {
    // PGlite's own messages say nothing of the cause.
    const cause = (error as NodeJS.ErrnoException).syscall ? reasonOf(error) : 'PostgreSQL could not start on it';
    throw new SetupError(
      `The embedded database in ${directory} is damaged, or this user cannot write to it (${cause}). Check its owner, and that the disk has room. If it is damaged, move that directory aside and run \`chalkbird restore\` with the newest file in ${join(directory, '../backups')}.`,
    );
  }
}

/** Builds the database in a temporary directory, so an interrupted first start leaves no partial one. */
async function createCluster(directory: string): Promise<void> {
  const draft = `${directory}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) flush(join(draft, entry));
  flush(draft);
  fs.renameSync(draft, directory);
  flush(join(directory, '..'));
}
