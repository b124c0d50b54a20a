import { reasonOf } from '../log.ts';
import { SetupError } from '../setup-error.ts';

/** PostgreSQL's "data corrupted" and "index corrupted". */
const CORRUPTED = /^XX00[12]$/;
/** Lost connections, and PostgreSQL's own "shutting down", "starting up", "too many clients" and "read-only". */
const AWAY =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|57P0\d|08\w{3}|53300|25006)$|^Connection terminated|not queryable|timeout exceeded when trying to connect/;
/** PostgreSQL's timeouts for a lock, an idle transaction and a statement. */
const TIMED_OUT = /^(55P03|25P03|57014)$/;
export const DISK_FULL = '53100';
export const READ_ONLY = '25006';

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isDatabaseAway(error: unknown): boolean {
  const { code, syscall, message = '' } = error as Partial<NodeJS.ErrnoException>;
  // A stopped PostgreSQL removes its socket's file. Any other missing file is this program's fault.
  return code === 'ENOENT' ? syscall === 'connect' : AWAY.test(code ?? message);
}

export function isTimeout(error: unknown): boolean {
  return TIMED_OUT.test(String(codeOf(error)));
}

/** For a command: the cause and its fix in place of a stack trace. Other errors pass through unchanged. */
export function explainDatabaseError(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof SetupError) return error;
  const reason = reasonOf(error);
  // Corruption may show only when a table is read, not when the database opens.
  if (CORRUPTED.test(String(codeOf(error)))) {
    return new SetupError(
      `The database is damaged (${reason}). Keep it, and run \`chalkbird restore\` with the last backup into an empty one. For an embedded school, move DATA_DIR/database aside; its daily backups are in DATA_DIR/backups.`,
    );
  }
  if (codeOf(error) === DISK_FULL)
    return new SetupError(`The database's disk is full (${reason}). Free some space, and try again.`);
  if (isTimeout(error))
    return new SetupError(`Gave up waiting for the database (${reason}). End what else is using it, and try again.`);
  if (isDatabaseAway(error))
    return new SetupError(`The database went away (${reason}). Check that PostgreSQL is running, and try again.`);
  return error;
}
