import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { buildApp } from './api/app.ts';
import { followZoneData } from './flows/timetable/follow-zone-data.ts';
import type { Config } from './platform/config/config.ts';
import { openContext, type Context, type Runtime, type Services } from './platform/context.ts';
import { openDatabase } from './platform/database/database.ts';
import { migrate } from './platform/database/migrate.ts';
import { openQueue } from './platform/queue.ts';
import { SetupError } from './platform/setup-error.ts';
import { ZONE_DATA_VERSION } from './platform/zones.ts';

interface Options {
  config: Config;
  services: Services;
  log: Logger;
  isDemo: boolean;
  backupDir?: string;
  /** Fills a new school, in the transaction that founds it. */
  seed?: (ctx: Context) => Promise<void>;
}

export interface SchoolServer {
  app: FastifyInstance;
  runtime: Runtime;
  /** Finishes the requests and jobs under way first. */
  close: () => Promise<void>;
}

/** Opens and migrates the database and builds the app. The caller listens and starts the jobs. */
export async function openSchoolServer(options: Options): Promise<SchoolServer> {
  const { config, services, log, isDemo, backupDir } = options;
  const closers: (() => Promise<unknown>)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const database = await openDatabase(config, log);
    closers.push(database.close);
    const runtime = await database.exclusively(async () => {
      await database.db.transaction().execute((db) => migrate(db));
      const queue = await openQueue(database.pool, log);
      closers.push(queue.stop);
      const opened = { ...services, db: database.db, queue, log, publicUrl: config.publicUrl, backupDir };
      await foundSchool(opened, options);
      await followZoneData(await openContext(opened));
      return opened;
    });
    database.expectQuickAnswers();

    const app = await buildApp(runtime, log, config, isDemo);
    closers.push(() => app.close());
    return { app, runtime, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A database is a demo or a real school for good, so that invented people and sandbox money never mix with real ones. */
async function foundSchool(runtime: Runtime, { config, isDemo, seed }: Options): Promise<void> {
  const clockOffsetMs = isDemo && config.demoNow ? config.demoNow.getTime() - runtime.clock.now().getTime() : 0;
  await runtime.db.transaction().execute(async (db) => {
    const founded = await db
      .insertInto('school')
      .values({ isDemo, settings: sql`'{}'`, clockOffsetMs, zoneDataVersion: ZONE_DATA_VERSION })
      .onConflict((conflict) => conflict.doNothing())
      .returning('isDemo')
      .executeTakeFirst();
    const ctx = await openContext({ ...runtime, db });
    if (founded) await seed?.(ctx);
    if (ctx.isDemo === isDemo) return;

    const [holds, command] = ctx.isDemo ? ['the demo', 'demo'] : ['a real school', 'serve'];
    throw new SetupError(
      `This database holds ${holds}. Run \`chalkbird ${command}\` on it, or point ${config.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR'} at another.`,
    );
  });
}
