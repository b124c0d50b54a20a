// The one list of what is wrong with the installation. Health, Today, `doctor` and the metrics all read it.
// It runs on real time, as providers and disks do.
import { sql, type RawBuilder } from 'kysely';
import { WARNING_KINDS } from '../../contract/warnings.ts';
import { before, DAY } from './clock.ts';
import type { Runtime } from './context.ts';
import { describeStorage, isNearlyFull, measureFiles } from './database/file-storage.ts';
import type { Warning } from './database/tables/warnings.ts';
import { reasonOf } from './log.ts';

/** A warning that nothing clears or repeats, such as an outage's, is shown for this long. */
const SHOWN_FOR = DAY;
const MAX_REASON_LENGTH = 300;
/** The timed task that raises BACKUP_FAILING. */
const BACKUP_TASK = 'back up';

type Source = Pick<Warning, 'kind'> & { subject?: string };
type WarningContext = Pick<Runtime, 'db' | 'clock' | 'log'>;

/** Call it outside any transaction. It never throws, so that it cannot hide the failure that it reports. */
export async function raiseWarning(ctx: WarningContext, { kind, subject = '' }: Source, error: unknown): Promise<void> {
  const now = ctx.clock.now();
  await storeWarning(ctx, { kind, subject, reason: reasonOf(error), since: now, lastAt: now }).catch(
    (failure: unknown) => ctx.log.warn({ reason: reasonOf(failure), kind }, 'A warning could not be stored'),
  );
}

export async function storeWarning(ctx: WarningContext, warning: Warning): Promise<void> {
  const { lastAt } = warning;
  const reason = warning.reason.slice(0, MAX_REASON_LENGTH);
  await ctx.db
    .insertInto('warnings')
    .values({ ...warning, reason })
    .onConflict((conflict) =>
      conflict.columns(['kind', 'subject']).doUpdateSet({
        reason,
        since: sql`case when ${standsAt(lastAt)} then warnings.since else excluded.since end`,
        lastAt,
      }),
    )
    .execute();
}

/**
 * Call it on each success, outside any transaction. It writes nothing unless the warning was raised, and never throws.
 */
export async function clearWarning(ctx: WarningContext, { kind, subject = '' }: Source): Promise<void> {
  await ctx.db
    .deleteFrom('warnings')
    .where('kind', '=', kind)
    .where('subject', '=', subject)
    .execute()
    // The next success tries again. Logging this would add lines every second to a disk that is full.
    .catch(() => undefined);
}

/** The warnings, most serious first, with each cause once. */
export async function listWarnings(ctx: Pick<Runtime, 'db' | 'clock' | 'troubles' | 'fileLimit'>): Promise<Warning[]> {
  const stored = await ctx.db
    .selectFrom('warnings')
    .selectAll()
    .where(standsAt(ctx.clock.now()))
    .orderBy('subject')
    .execute();
  const own = [...ctx.troubles.list(), ...(await warnOfFileStorage(ctx))];
  const all = WARNING_KINDS.flatMap((kind) => {
    const newest = own.find((warning) => warning.kind === kind);
    return newest ? [newest] : stored.filter((warning) => warning.kind === kind);
  });
  const has = (kind: Warning['kind']): boolean => all.some((warning) => warning.kind === kind);
  return all.filter(({ kind, subject }) =>
    kind === 'DISK_LOW' ? !has('DISK_FULL') : !(subject === BACKUP_TASK && has('BACKUP_FAILING')),
  );
}

/** Measured and never stored, so that it ends as soon as there is room. */
async function warnOfFileStorage(ctx: Pick<Runtime, 'db' | 'clock' | 'fileLimit'>): Promise<Warning[]> {
  const storage = await measureFiles(ctx);
  if (!storage || !isNearlyFull(storage)) return [];
  const now = ctx.clock.now();
  return [{ kind: 'FILE_STORAGE_LOW', subject: '', reason: describeStorage(storage), since: now, lastAt: now }];
}

export function kindsOf(warnings: Warning[]): Warning['kind'][] {
  return [...new Set(warnings.map(({ kind }) => kind))];
}

/** Backups may be a week apart, so their warning ends only when one succeeds. */
function standsAt(now: Date): RawBuilder<boolean> {
  return sql`(warnings.kind = 'BACKUP_FAILING' or warnings.last_at > ${before(now, SHOWN_FOR)})`;
}
