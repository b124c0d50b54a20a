import { setTimeout as sleep } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import pg from 'pg';
import { makeTables } from '../tests/support/make-tables.ts';
import { createDatabase } from '../tests/support/postgres.ts';
import { CURRENT, moduleOf, release, RELEASE, type Build } from './builds.ts';
import { POPULATED_AT_MIGRATION, populateVaried } from './growth/population.ts';
import { FAMILIES_PER_TEACHER, populate } from './population.ts';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
if (!(SCALE > 0)) throw new Error(`BENCH_SCALE is "${process.env.BENCH_SCALE}". Give a number above 0, such as 0.1.`);

/** In whole teachers' worth of families. */
export const scaled = (families: number): number =>
  Math.ceil((families * SCALE) / FAMILIES_PER_TEACHER) * FAMILIES_PER_TEACHER;
export const SIZES = { small: scaled(1000), medium: scaled(4000), large: scaled(10_000) };

export interface BenchSchool {
  families: number;
  env: { DATABASE_URL: string };
  query: <Row>(text: string) => Promise<Row[]>;
  /** The faults in its books. */
  audit: () => Promise<string[]>;
}

type Work<Result> = (school: BenchSchool) => Promise<Result>;

export type Schools = ReturnType<typeof schoolsOn>;

/**
 * Each school is built once, with earlier tables, and each use gets a copy that its build has migrated.
 * With TEST_DATABASE_URL the originals are kept for the day's next run.
 */
export function schoolsOn(serverUrl: string) {
  async function original(label: string, fill: (env: BenchSchool['env']) => Promise<void>): Promise<string> {
    const today = new Date().toISOString().slice(0, 10).replaceAll('-', '');
    const name = `chalkbird_bench_${label}_${today}`;
    if ((await query(serverUrl, `select from pg_database where datname = '${name}'`)).length > 0) return name;

    console.error(`Building ${name}…`);
    const { env } = await createDatabase(serverUrl);
    await fill(env);
    await query(serverUrl, `alter database ${new URL(env.DATABASE_URL).pathname.slice(1)} rename to ${name}`);
    return name;
  }

  async function useCopy<Result>(template: string, build: Build, families: number, work: Work<Result>) {
    const { env, drop } = await createDatabase(serverUrl, `template ${template} strategy file_copy`);
    try {
      await withSchool(build, env, async () => {});
      await query(env.DATABASE_URL, 'analyze');
      return await work({
        ...{ families, env },
        query: (text) => query(env.DATABASE_URL, text),
        audit: () => audit(build, env),
      });
    } finally {
      await drop();
    }
  }

  return {
    /** Two years old, and every family alike. */
    async use<Result>(build: Build, families: number, work: Work<Result>): Promise<Result> {
      const template = await original(`${families}_${RELEASE}`, async (env) => {
        await withSchool(release(), env, async () => {});
        await insert(env, families > 0 ? populate(families) : []);
        refuseFaults(await audit(release(), env));
      });
      return useCopy(template, build, families, work);
    },

    /** Half a year old, with families of every standing. It is for this checkout only. */
    async useVaried<Result>(families: number, work: Work<Result>): Promise<Result> {
      const template = await original(`${families}_varied`, async (env) => {
        await makeTables(env, POPULATED_AT_MIGRATION);
        await insert(env, populateVaried(families));
      });
      return useCopy(template, CURRENT, families, async (school) => {
        // The same statements fill every size, so the cheapest stands for all.
        if (families === SIZES.small) refuseFaults(await school.audit());
        return work(school);
      });
    },
  };
}

async function insert({ DATABASE_URL }: BenchSchool['env'], statements: string[]): Promise<void> {
  // Checking foreign keys row by row would take most of the time.
  await query(DATABASE_URL, ['set session_replication_role = replica', ...statements].join(';'));
  await query(DATABASE_URL, 'vacuum (freeze, analyze)');
}

function refuseFaults(faults: string[]): void {
  if (faults.length > 0) throw new Error(`The school's books are wrong: ${faults.join('; ')}`);
}

export async function expectCount(school: BenchSchool, table: string, least: number): Promise<void> {
  const [found] = await school.query<{ count: number }>(`select count(*)::integer from ${table}`);
  if (!found || found.count < least) throw new Error(`The work left ${found?.count} ${table}, not ${least}.`);
}

/** A server begins by catching up on its timed tasks, which is no part of what is measured. */
export async function waitForFirstTick(school: BenchSchool): Promise<void> {
  const isRelease = (await school.query(`select from pg_namespace where nspname = 'pgboss'`)).length > 0;
  // The release records its ticks. Later builds do not, so their tick is over once no statement has run for a second.
  const isOver = isRelease
    ? `select from pgboss.job where name = 'tick' and state >= 'completed'`
    : `select from pg_stat_activity where datname = current_database() and application_name = 'chalkbird'
      having bool_and(state = 'idle' and state_change < now() - interval '1 second')`;
  while ((await school.query(isOver)).length === 0) await sleep(250);
}

/** Opening a school founds or migrates it. */
export async function withSchool<Result>(
  build: Build,
  env: object,
  work: (db: Kysely<unknown>) => Promise<Result>,
): Promise<Result> {
  const { openSchool } = await moduleOf(build, 'open-school.js');
  const { readConfig } = await moduleOf(build, 'platform/config/config.js');
  const { createLog } = await moduleOf(build, 'platform/log.js');
  const services = { clock: { now: () => new Date() } };
  const { runtime, close } = await openSchool({ config: readConfig(env), services, log: createLog('error') });
  return work(runtime.db).finally(close);
}

async function audit(build: Build, env: object): Promise<string[]> {
  const { auditBooks } = await moduleOf(build, build.isRelease ? 'views/books.js' : 'views/money/audit-books.js');
  return withSchool(build, env, auditBooks);
}

async function query<Row>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows as Row[];
}
