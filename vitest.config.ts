import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { findPostgres } from './scripts/find-programs.js';
import { compileMessagesIfStale } from './scripts/freshness.js';

// The server's sources import its compiled messages.
compileMessagesIfStale();

// Neither UTC nor any party's zone, so that a time computed on the process's own clock shows up.
process.env.TZ = 'Pacific/Chatham';

const hasPostgres = Boolean(process.env.TEST_DATABASE_URL || findPostgres());

const filesIn = (...folders: string[]): string[] => folders.map((folder) => `tests/${folder}/**/*.test.ts`);
const ON_POSTGRES = filesIn('api', 'model', 'races', 'operations');

interface Project {
  name: string;
  include: string[];
  exclude?: string[];
  /** Those of its files that `npm test` leaves to `npm run test:all`. */
  rest: string[];
  globalSetup?: string;
}

// Projects run in the order of their names, and `base` has the slowest file. It also takes any new folder.
const BASE: Project = {
  name: 'base',
  include: ['tests/**/*.test.ts'],
  exclude: ON_POSTGRES,
  rest: ['package', 'editions', 'embedded-database', 'browser-support'].map((name) => `tests/program/${name}.test.ts`),
};
const EMBEDDED: Project = {
  name: 'embedded',
  include: filesIn('api'),
  rest: hasPostgres ? filesIn('api') : [],
  globalSetup: 'tests/support/embedded-setup.ts',
};
const POSTGRES: Project = {
  name: 'postgres',
  include: ON_POSTGRES,
  rest: [...filesIn('races', 'operations'), 'tests/api/released-backups.test.ts'],
  globalSetup: 'tests/support/postgres-setup.ts',
};

/** `--mode main` leaves out just what `--mode rest` runs. Any other mode runs both. */
function configure(
  { name, include, exclude = [], rest, globalSetup }: Project,
  mode: string,
): TestProjectConfiguration {
  return {
    test: {
      name,
      include: mode === 'rest' ? rest : include,
      exclude: mode === 'main' ? [...exclude, ...rest] : exclude,
      globalSetup,
      // Each file opens its own school, so files can share a worker and its loaded modules.
      isolate: false,
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
}

export default defineConfig(({ mode }) => ({
  test: {
    // A project does not inherit the mode.
    provide: { isLongRun: mode === 'long' },
    maxWorkers: 2,
    slowTestThreshold: 10_000,
    projects: [BASE, EMBEDDED, ...(hasPostgres ? [POSTGRES] : [])].map((project) => configure(project, mode)),
  },
}));
