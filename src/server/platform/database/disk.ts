import { statfsSync } from 'node:fs';
import { DISK_FULL } from './errors.ts';

const MEGABYTE = 1024 * 1024;
/** Below this much free space, a warning is raised. */
export const LOW_DISK = 500 * MEGABYTE;
/** Below this, the embedded database takes no writes. PostgreSQL cannot survive a failed write to its log. */
export const FULL_DISK = 100 * MEGABYTE;
/** The embedded database needs this much to open, checkpoint or close: one more file of its log, and some pages. */
export const LEAST_DISK = 20 * MEGABYTE;
/**
 * The limit on slides and homework together. Every call waits while the embedded database is backed up, mostly for
 * these.
 */
export const EMBEDDED_FILE_LIMIT = 200 * MEGABYTE;

export function freeBytes(directory: string): number {
  const { bavail, bsize } = statfsSync(directory);
  return bavail * bsize;
}

export function inMegabytes(bytes: number): string {
  return `${Math.floor(bytes / MEGABYTE)} MB`;
}

/** An error with PostgreSQL's own code for a full disk, so that callers treat both kinds of database alike. */
export function diskFull(free: number): Error {
  const message = `${inMegabytes(free)} free in DATA_DIR, and writing stops below ${inMegabytes(FULL_DISK)}`;
  return Object.assign(new Error(message), { code: DISK_FULL });
}
