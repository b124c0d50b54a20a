import { sql } from 'kysely';
import type { Currency } from '../../../contract/enums.ts';
import { countWrongFacts } from '../../modules/families/facts.ts';
import { readTemplates, type Templates } from '../../modules/notices/wechat-templates.ts';
import { after, systemClock } from '../../platform/clock.ts';
import type { Config } from '../../platform/config/config.ts';
import { openDatabase, type Database } from '../../platform/database/database.ts';
import { explainDatabaseError } from '../../platform/database/errors.ts';
import { LATEST_MIGRATION, readMigrationNumber } from '../../platform/database/migrate.ts';
import { createLog, reasonOf } from '../../platform/log.ts';
import { DEFAULT_SETTINGS } from '../../platform/settings.ts';
import { SetupError } from '../../platform/setup-error.ts';
import { findZone, ZONE_DATA_VERSION } from '../../platform/zones.ts';
import { auditBooks } from '../../views/money/audit-books.ts';
import { countBacklog } from '../../views/school/backlog.ts';
import { examineDirectPayment } from './examine-direct-payment.ts';
import { examineDirectory, examineWarnings } from './examine-warnings.ts';
import { findingsOn, type Finding } from './finding.ts';

const OLDEST_POSTGRES = 15;

interface Examination {
  isDemo: boolean;
  currency?: Currency;
  findings: Finding[];
  /** Absent if the school could not be read. */
  templates?: Templates;
}

export async function examineDatabase(config: Config): Promise<Examination> {
  try {
    const database = await openDatabase({ ...config, mustExist: true }, createLog('silent'));
    return await examineSchool(database).finally(database.close);
  } catch (thrown) {
    const error = explainDatabaseError(thrown);
    return {
      isDemo: false,
      findings: [
        findingsOn('Database').fault(error instanceof SetupError ? error.message : reasonOf(error)),
        ...(config.databaseUrl ? [] : await examineDirectory(config.dataDir)),
      ],
    };
  }
}

async function examineSchool(database: Awaited<ReturnType<typeof openDatabase>>): Promise<Examination> {
  const { db, isPooled } = database;
  const { ok, note, fault } = findingsOn('Database');
  const { version } = await db
    .selectNoFrom(sql<number>`current_setting('server_version_num')::int / 10000`.as('version'))
    .executeTakeFirstOrThrow();
  if (version < OLDEST_POSTGRES)
    return {
      isDemo: false,
      findings: [fault(`This is PostgreSQL ${version}. Upgrade to ${OLDEST_POSTGRES} or later.`)],
    };

  const migration = await readMigrationNumber(db);
  const school =
    migration === LATEST_MIGRATION ? await db.selectFrom('school').selectAll().executeTakeFirst() : undefined;
  if (!school)
    return {
      isDemo: false,
      findings: [
        note(
          `It is at migration ${migration} of ${LATEST_MIGRATION}. Start the server, which sets it up, and then check again.`,
        ),
      ],
    };

  const now = after(systemClock.now(), school.clockOffsetMs);
  const books = findingsOn('Books');
  const faults = await auditBooks(db);
  return {
    isDemo: school.isDemo,
    currency: { ...DEFAULT_SETTINGS, ...school.settings }.currency,
    templates: await readTemplates(database),
    findings: [
      ok(`PostgreSQL ${version}, at migration ${migration}, holding ${school.isDemo ? 'the demo' : 'a real school'}.`),
      ...(isPooled
        ? [note('It is reached through a pooler, so statements are not prepared. A direct connection is faster.')]
        : []),
      ...(await examineWarnings(database)),
      ...(await examineZones(db, school.zoneDataVersion)),
      ...(faults.length > 0
        ? faults.map((each) =>
            books.fault(`${each}. Back up now, and compare these records with the last good backup.`),
          )
        : [
            books.ok(
              'The ledger matches the balances, the reserved credit matches the lessons, and each month adds up.',
            ),
          ]),
      ...(await examineDirectPayment(db, { ...DEFAULT_SETTINGS, ...school.settings }, now)),
      ...(await examineFamilyFacts(db)),
      ...(await examineBacklog(db, now)),
    ],
  };
}

async function examineZones(db: Database, plannedWith: string): Promise<Finding[]> {
  const { ok, note, fault } = findingsOn('Zone data');
  const inUse = await db
    .selectFrom('teachers')
    .select('zoneId')
    .union(db.selectFrom('parents').select('zoneId'))
    .execute();
  const unknown = inUse.map(({ zoneId }) => zoneId).filter((zoneId) => !findZone(zoneId));
  if (unknown.length > 0) return [fault(`${ZONE_DATA_VERSION} lacks ${unknown.join(', ')}. Upgrade Chalkbird.`)];

  const findings = [ok(`${ZONE_DATA_VERSION}, which has every zone in use.`)];
  if (plannedWith !== ZONE_DATA_VERSION)
    findings.push(note(`Lessons were planned with ${plannedWith}. Restart the server, which moves them.`));
  if (parseInt(ZONE_DATA_VERSION) < systemClock.now().getUTCFullYear() - 1)
    findings.push(note('It is over a year old, and countries change their clocks. Upgrade Chalkbird.'));
  return findings;
}

async function examineFamilyFacts(db: Database): Promise<Finding[]> {
  const wrong = await countWrongFacts({ db });
  const { note } = findingsOn('Families');
  return wrong > 0
    ? [
        note(
          `${wrong} families may be in the wrong view. Each is put right when its timetable or balance next changes.`,
        ),
      ]
    : [];
}

async function examineBacklog(db: Database, now: Date): Promise<Finding[]> {
  const { note } = findingsOn('Waiting');
  const { overduePlans, overdueNotices, failedNotices, unreachable } = await countBacklog({ db, now });
  const flagged = await db
    .selectFrom('recharges')
    .select(['id', 'flag'])
    .where('flag', 'is not', null)
    .orderBy('createdAt', 'desc')
    .limit(20)
    .execute();
  return [
    ...flagged.map(({ id, flag }) =>
      note(`Recharge ${id} is flagged ${String(flag)}. Look it up at the payment provider.`),
    ),
    ...(overduePlans > 0
      ? [note(`${overduePlans} families are overdue for planning. Start the server; if it is running, read its log.`)]
      : []),
    ...(overdueNotices > 0
      ? [note(`${overdueNotices} messages are overdue. Start the server; if it is running, read its log.`)]
      : []),
    ...(failedNotices > 0
      ? [note(`${failedNotices} notices could not be sent. Today, in the console, lists each with its reason.`)]
      : []),
    ...(unreachable > 0
      ? [
          note(
            `${unreachable} families or teachers cannot be reached. Today lists them: fix the address, or set up SMS.`,
          ),
        ]
      : []),
  ];
}
