import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { backUp } from '../platform/backup/back-up.ts';
import { restore, verifyBackup } from '../platform/backup/restore.ts';
import { systemClock } from '../platform/clock.ts';
import { readConfig } from '../platform/config/config.ts';
import { openDatabase } from '../platform/database/database.ts';
import { explainDatabaseError } from '../platform/database/errors.ts';
import { createLog, reasonOf } from '../platform/log.ts';
import { SetupError } from '../platform/setup-error.ts';
import { clearWarning, raiseWarning } from '../platform/warnings.ts';

export async function runBackup(file: string): Promise<void> {
  collectGarbageEarly();
  const config = readConfig(process.env);
  const { db, close } = await openDatabase({ ...config, mustExist: true }, createLog('warn'));
  // On PostgreSQL this command runs from cron, whose output nobody reads, so a failure must raise a warning.
  const warningContext = config.databaseUrl ? { db, clock: systemClock, log: createLog('silent') } : undefined;
  try {
    const rows = await backUp(db, resolve(file));
    if (warningContext) await clearWarning(warningContext, { kind: 'BACKUP_FAILING' });
    console.log(`Backed up ${rows} rows to ${file}.`);
  } catch (error) {
    if (warningContext) await raiseWarning(warningContext, { kind: 'BACKUP_FAILING' }, error);
    throw error;
  } finally {
    await close();
  }
}

export async function runRestore(file: string, { replace = false }: { replace?: boolean }): Promise<void> {
  collectGarbageEarly();
  const config = readConfig(process.env);
  await verifyBackup(file);
  const database = await openDatabase(config, createLog('warn'));
  // Take the setup lock, so that a server that starts now waits for the restore.
  const restoring = database.exclusively(async (isUsedByOthers) => {
    if (await isUsedByOthers())
      throw new SetupError(
        'This database is in use. Stop every Chalkbird and other client first. Nothing was changed.',
      );
    return restore(database.db, file, { replace });
  });
  const rows = await restoring.finally(database.close).catch((thrown: unknown) => {
    const error = explainDatabaseError(thrown);
    throw error instanceof SetupError
      ? error
      : new SetupError(`The database refused the backup (${reasonOf(error)}). Nothing was changed.`);
  });
  console.log(`Restored ${rows} rows from ${file}.`);
}

/** Each file that is copied leaves a large string behind, and V8 would let some 80 MB of them pile up. */
function collectGarbageEarly(): void {
  setFlagsFromString('--heap-growing-percent=10');
}
