import { sql } from 'kysely';
import { followZoneData } from './flows/timetable/follow-zone-data.ts';
import { fillNameKeys } from './modules/accounts/name-keys.ts';
import type { Config } from './platform/config/config.ts';
import { openContext, type Context, type Runtime, type Services } from './platform/context.ts';
import { openDatabase } from './platform/database/database.ts';
import { migrate } from './platform/database/migrate.ts';
import type { Log } from './platform/log.ts';
import { SetupError } from './platform/setup-error.ts';
import { watchServices } from './platform/watch-services.ts';
import { ZONE_DATA_VERSION } from './platform/zones.ts';

export interface SchoolOptions {
  config: Config;
  services: Services;
  log: Log;
  /** Which kind of school the database must hold. A command that works on either leaves it out. */
  isDemo?: boolean;
  backupDir?: string;
  /** Fills a new school, in the transaction that founds it. */
  seed?: (ctx: Context) => Promise<void>;
}

export interface OpenSchool {
  runtime: Runtime;
  /** Call it once setup is over: from then on, a database that goes silent is given up on. */
  expectQuickAnswers: () => void;
  close: () => Promise<void>;
}

/** Opens and migrates the database, and founds the school if it is new. */
export async function openSchool(options: SchoolOptions): Promise<OpenSchool> {
  const { config, services, log, backupDir } = options;
  const closers: (() => Promise<unknown>)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const database = await openDatabase(config, log, services.clock);
    closers.push(database.close);
    const runtime = await database.exclusively(async () => {
      const { db, troubles, fileLimit } = database;
      await db.transaction().execute((tx) => migrate(tx));
      const opened = watchServices({
        ...services,
        db,
        troubles,
        log,
        publicUrl: config.publicUrl,
        turn: config.turn,
        backupDir,
        fileLimit,
      });
      await foundSchool(opened, options);
      const ctx = await openContext(opened);
      await fillNameKeys(ctx);
      await followZoneData(ctx);
      return opened;
    });
    return { runtime, expectQuickAnswers: database.expectQuickAnswers, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A database is a demo or a real school for good, so that invented people and sandbox money never mix with real ones. */
async function foundSchool(runtime: Runtime, { config, isDemo, seed }: SchoolOptions): Promise<void> {
  const clockOffsetMs = isDemo && config.demoNow ? config.demoNow.getTime() - runtime.clock.now().getTime() : 0;
  const settings = sql<object>`${JSON.stringify(isDemo ? { currency: config.demoCurrency } : {})}::jsonb`;
  await runtime.db.transaction().execute(async (db) => {
    // Read first, so that a school whose disk takes no writes still opens.
    const isNew = !(await db.selectFrom('school').select('isDemo').executeTakeFirst());
    if (isNew) {
      await db
        .insertInto('school')
        .values({ isDemo: isDemo ?? false, settings, clockOffsetMs, zoneDataVersion: ZONE_DATA_VERSION })
        .execute();
    }
    const ctx = await openContext({ ...runtime, db });
    if (isNew) await seed?.(ctx);
    if (isDemo === undefined || ctx.isDemo === isDemo) return;

    const [holds, command] = ctx.isDemo ? ['the demo', 'demo'] : ['a real school', 'serve'];
    throw new SetupError(
      `This database holds ${holds}. Run \`chalkbird ${command}\` on it, or point ${config.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR'} at another.`,
    );
  });
}
