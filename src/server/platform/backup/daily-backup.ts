import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { before, MINUTE } from '../clock.ts';
import type { Context } from '../context.ts';
import { freeBytes, FULL_DISK, inMegabytes } from '../database/disk.ts';
import { clearWarning, listWarnings, raiseWarning } from '../warnings.ts';
import { dateAt } from '../zones.ts';
import { backUp } from './back-up.ts';

const KEPT = 7;
const DAILY = /^daily-\d{4}-\d\d-\d\d\.jsonl\.gz/;
/** Every call waits while a backup runs, so one that keeps failing must not run every minute. */
const RETRY_AFTER = 15 * MINUTE;
const FAILING = { kind: 'BACKUP_FAILING' } as const;

/** No other process can open an embedded database, so its own server backs it up, once a day in the school's zone. */
export async function backUpDaily(ctx: Context): Promise<void> {
  if (!ctx.backupDir) return;
  const name = `daily-${dateAt(ctx.now, ctx.settings.zoneId)}.jsonl.gz`;
  const failed = (await listWarnings(ctx)).find(({ kind }) => kind === FAILING.kind);
  if (failed ? failed.lastAt > before(ctx.clock.now(), RETRY_AFTER) : existsSync(join(ctx.backupDir, name))) return;
  try {
    await writeDaily(ctx, ctx.backupDir, name);
  } catch (error) {
    await raiseWarning(ctx, FAILING, error);
    throw error;
  }
  await clearWarning(ctx, FAILING);
}

/** Oldest first. */
export async function listDailyBackups(directory: string): Promise<string[]> {
  return (await readdir(directory)).filter((name) => DAILY.test(name) && name.endsWith('.gz')).sort();
}

async function writeDaily(ctx: Context, directory: string, name: string): Promise<void> {
  const remove = (names: string[]) => Promise.all(names.map((each) => rm(join(directory, each), { force: true })));
  await mkdir(directory, { recursive: true });
  await remove((await readdir(directory)).filter((each) => DAILY.test(each) && each.endsWith('.partial')));
  await requireRoom(directory);
  await backUp(ctx.db, join(directory, name));
  await remove((await listDailyBackups(directory)).slice(0, -KEPT));
}

/**
 * Refuses a backup that would take the room the school needs for writing. It will be about as large as the last one.
 */
async function requireRoom(directory: string): Promise<void> {
  const last = (await listDailyBackups(directory)).at(-1);
  const needed = FULL_DISK + (last ? (await stat(join(directory, last))).size : 0);
  const free = freeBytes(directory);
  if (free < needed) throw new Error(`${inMegabytes(free)} free, and a backup needs ${inMegabytes(needed)}`);
}
