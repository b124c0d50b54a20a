import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { WarningKind } from '../../../contract/warnings.ts';
import { listDailyBackups } from '../../platform/backup/daily-backup.ts';
import { before, DAY, systemClock } from '../../platform/clock.ts';
import type { Runtime } from '../../platform/context.ts';
import type { Warning } from '../../platform/database/tables/warnings.ts';
import { measureDisk } from '../../platform/database/troubles.ts';
import { listWarnings } from '../../platform/warnings.ts';
import { tryWriting } from '../../platform/watch.ts';
import { findingsOn, type Finding } from './finding.ts';

/** A provider's warning is only a note, since it may be over: `doctor` also asks each provider itself. */
const WORDS: Record<WarningKind, [level: Finding['level'], subject: string, what: string, fix: string]> = {
  DISK_FULL: ['fault', 'Disk', 'It is full, so nothing can be saved', 'Free some space; the school then carries on.'],
  DISK_LOW: ['note', 'Disk', 'It is nearly full', 'Free some space before the school stops saving.'],
  BACKUP_FAILING: ['fault', 'Backups', 'The last one failed', 'This ends with the next that succeeds.'],
  FILE_STORAGE_LOW: [
    'note',
    'Files',
    'Slides and homework have nearly filled their room',
    'Move to PostgreSQL, which has no limit: see docs/deploying.md.',
  ],
  DATABASE_OUTAGE: ['note', 'Outage', 'The database could not be reached', "Read PostgreSQL's log of that time."],
  MAIL_FAILING: ['note', 'Mail', 'Sending failed', 'Check SMTP_URL, and the mail server.'],
  SMS_FAILING: ['note', 'SMS', 'Sending failed', "Check the provider's status, and the account's balance."],
  WECHAT_FAILING: ['note', 'WeChat', 'A call failed', "Check the account's secret and IP whitelist."],
  WECHAT_TEMPLATE_REFUSED: ['note', 'WeChat', 'It refused a template', "Correct it in the console's settings."],
  PAYMENTS_FAILING: ['note', 'Payments', 'The provider failed', "Check the provider's status, and its key."],
  TASK_FAILING: ['fault', 'Timed tasks', 'One is failing', "Read the server's log."],
};

export async function examineWarnings(database: Pick<Runtime, 'db' | 'troubles' | 'fileLimit'>): Promise<Finding[]> {
  // A full disk may have left a server no room to store its warning. `troubles` notes this failure.
  const hasRoom = await tryWriting(database.db);
  const warnings = await listWarnings({ ...database, clock: systemClock });
  return warnings.filter(({ kind }) => kind !== 'DISK_FULL' || !hasRoom).map(describe);
}

/** What can be checked of an embedded school that will not open, as while its server runs. */
export async function examineDirectory(dataDir: string): Promise<Finding[]> {
  if (!existsSync(join(dataDir, 'database'))) return [];
  const now = systemClock.now();
  const { ok, fault } = findingsOn('Backups');
  const directory = join(dataDir, 'backups');
  const newest = (await listDailyBackups(directory).catch(() => [])).at(-1);
  const isFresh = newest && (await stat(join(directory, newest))).mtime > before(now, 1.25 * DAY);
  return [
    ...measureDisk(dataDir, now).map(describe),
    isFresh
      ? ok(`The newest is ${newest}.`)
      : fault(`${directory} has none from the last day. If the server is running, the console's Today says why.`),
  ];
}

function describe({ kind, subject, reason, since, lastAt }: Warning): Finding {
  const [level, topic, what, fix] = WORDS[kind];
  const times = [...new Set([since, lastAt].map((time) => `${time.toISOString().slice(0, 16)}Z`))];
  const facts = [subject, reason.replace(/\.$/, ''), ['Disk', 'Files'].includes(topic) ? '' : times.join(' to ')];
  return findingsOn(topic)[level](`${what} (${facts.filter(Boolean).join('; ')}). ${fix}`);
}
