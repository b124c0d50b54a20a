import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { readConfig } from '../../src/server/platform/config/config.ts';
import { openDatabase, type Database } from '../../src/server/platform/database/database.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { createDatabase } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
    embeddedTemplate?: string;
  }
}

export interface ScratchDatabase {
  /** The variables that name it. */
  env: Record<string, string>;
  drop: () => Promise<void>;
}

/** An empty database of the kind that this run tests. */
export function createScratchDatabase(): Promise<ScratchDatabase> {
  const serverUrl = inject('postgresUrl');
  return serverUrl ? createDatabase(serverUrl) : createScratchDirectory();
}

export async function createScratchDirectory(): Promise<ScratchDatabase> {
  const directory = await mkdtemp(join(tmpdir(), 'chalkbird-test-'));
  const template = inject('embeddedTemplate');
  if (template) await cp(template, directory, { recursive: true });
  return { env: { DATA_DIR: directory }, drop: () => rm(directory, { recursive: true }) };
}

export async function lookInto<Result>({ env }: ScratchDatabase, look: (db: Database) => Promise<Result>) {
  const { db, close } = await openDatabase(readConfig(env), createLog('error'));
  return look(db).finally(close);
}
