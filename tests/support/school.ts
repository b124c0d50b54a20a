import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { runDueJobs } from '../../src/server/jobs.ts';
import { readConfig } from '../../src/server/platform/config/config.ts';
import { openContext, type Context, type Services } from '../../src/server/platform/context.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { openServices } from '../../src/server/platform/services.ts';
import { openSchoolServer, type SchoolServer } from '../../src/server/school-server.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { Client } from './client.ts';
import { Family, type SignUp } from './family.ts';
import { createMigratedDatabase } from './scratch-database.ts';

/** A Wednesday morning in Shanghai. "Next week" begins on 11 January. */
const START = '2027-01-06T10:00:00+08:00';

interface Options {
  isDemo?: boolean;
  services?: Partial<Services>;
  seed?: (ctx: Context) => Promise<void>;
  env?: Record<string, string>;
}

export type TestSchool = ReturnType<typeof prepareSchool>;

/**
 * A school for one file's tests. Its clock is back at START for each test. After each, the books must be right and
 * nothing unexpected may have been logged.
 */
export function useSchool(options?: Options) {
  const school = prepareSchool(options);
  beforeAll(school.open);
  beforeEach(school.rewind);
  afterEach(async () => {
    expect(school.loggedErrors.splice(0)).toEqual([]);
    expect(await auditBooks(school.db)).toEqual([]);
  });
  afterAll(school.close);
  return school;
}

/** A real server on a scratch database, once it is opened. Its clock stands still. */
export function prepareSchool({ isDemo = true, services, seed, env }: Options = {}) {
  let server: SchoolServer;
  let drop: () => Promise<void>;
  let now = new Date(START);
  let families: Family[] = [];

  const school = {
    url: '',
    visitor: new Client(''),
    loggedErrors: [] as string[],
    get db() {
      return server.runtime.db;
    },
    context: () => openContext(server.runtime),
    async signUp(options?: SignUp) {
      const family = await Family.signUp(school.url, options);
      families.push(family);
      return family;
    },
    /** Only the clock moves: no job runs, and no token is renewed. */
    setClock(to: string | number) {
      now = typeof to === 'number' ? new Date(now.getTime() + to * 1000) : new Date(to);
    },
    runJobs: () => runDueJobs(server.runtime),
    /** Time passes as it would with the server up and the parents about. */
    async travelTo(instant: string) {
      school.setClock(instant);
      await school.runJobs();
      for (const family of families) await family.renew();
    },
    /** The variables that name its database, for a second process. */
    env: {} as Record<string, string>,
    rewind() {
      school.setClock(START);
      families = [];
    },
    async close() {
      await server.close();
      await drop();
    },
    async open() {
      const database = await createMigratedDatabase();
      drop = database.drop;
      school.env = database.env;
      await serve();
    },
    /** On another port, so clients made before it need the new `url`. */
    async restart() {
      await server.close();
      await serve();
    },
  };

  async function serve() {
    const config = readConfig({ ...school.env, ...env });
    server = await openSchoolServer({
      config,
      services: { ...(await openServices(config, isDemo)), clock: { now: () => now }, ...services },
      log: createLog('error', { write: (line) => school.loggedErrors.push(line) }),
      isDemo,
      seed,
    });
    school.url = school.visitor.url = await server.app.listen({ host: '127.0.0.1', port: 0 });
  }
  return school;
}
