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
    /** A database's name, or a directory. */
    migratedTemplate?: string;
    isLongRun: boolean;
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

/** The same with its tables made, which saves each file a second or two. It holds no school yet. */
export function createMigratedDatabase(): Promise<ScratchDatabase> {
  const [serverUrl, template] = [inject('postgresUrl'), inject('migratedTemplate')];
  return serverUrl ? createDatabase(serverUrl, `template ${template}`) : copyDirectory(template);
}

export function createScratchDirectory(): Promise<ScratchDatabase> {
  return copyDirectory(inject('embeddedTemplate'));
}

async function copyDirectory(template: string | undefined): Promise<ScratchDatabase> {
  const directory = await mkdtemp(join(tmpdir(), 'chalkbird-test-'));
  if (template) await cp(template, directory, { recursive: true });
  return { env: { DATA_DIR: directory }, drop: () => rm(directory, { recursive: true }) };
}

export async function lookInto<Result>({ env }: ScratchDatabase, look: (db: Database) => Promise<Result>) {
  const { db, close } = await openDatabase(readConfig(env), createLog('error'));
  return look(db).finally(close);
}
