import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { makeTables } from './make-tables.ts';

/** Creating a cluster takes seconds, so it is done once and copied. */
export default async function createTemplates(project: TestProject) {
  const root = await mkdtemp(join(tmpdir(), 'chalkbird-template-'));
  const [empty, migrated] = [join(root, 'empty'), join(root, 'migrated')];
  await (await openDatabase({ dataDir: empty }, createLog('error'))).close();
  await cp(empty, migrated, { recursive: true });
  await makeTables({ DATA_DIR: migrated });
  project.provide('embeddedTemplate', empty);
  project.provide('migratedTemplate', migrated);
  return () => rm(root, { recursive: true });
}
