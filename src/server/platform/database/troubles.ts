import type { WarningKind } from '../../../contract/warnings.ts';
import type { Clock } from '../clock.ts';
import { reasonOf } from '../log.ts';
import type { DatabaseLocation } from './connection.ts';
import { freeBytes, FULL_DISK, inMegabytes, LOW_DISK } from './disk.ts';
import { codeOf, DISK_FULL, isDatabaseAway } from './errors.ts';
import type { Warning } from './tables/warnings.ts';

/** The warnings about the database itself, which cannot be stored in it at the time. */
export interface Troubles {
  /** Called with every error that a statement meets. */
  note: (error: unknown) => void;
  /** The warnings that `watch.ts` has yet to store. */
  unsaved: Map<WarningKind, Warning>;
  /** The present warnings, including the state of an embedded school's disk. */
  list: () => Warning[];
}

export function trackTroubles({ databaseUrl, dataDir }: DatabaseLocation, clock: Clock): Troubles {
  const unsaved = new Map<WarningKind, Warning>();
  return {
    unsaved,
    note(error) {
      const kind = codeOf(error) === DISK_FULL ? 'DISK_FULL' : isDatabaseAway(error) && 'DATABASE_OUTAGE';
      if (!kind) return;
      const lastAt = clock.now();
      const since = unsaved.get(kind)?.since ?? lastAt;
      unsaved.set(kind, { kind, subject: '', reason: reasonOf(error), since, lastAt });
    },
    list: () => [...(databaseUrl ? [] : measureDisk(dataDir, clock.now())), ...unsaved.values()],
  };
}

export function measureDisk(dataDir: string, now: Date): Warning[] {
  const free = freeBytes(dataDir);
  if (free >= LOW_DISK) return [];
  const kind = free < FULL_DISK ? 'DISK_FULL' : 'DISK_LOW';
  return [{ kind, subject: '', reason: `${inMegabytes(free)} free in DATA_DIR`, since: now, lastAt: now }];
}
