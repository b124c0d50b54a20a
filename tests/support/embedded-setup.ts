import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { createLog } from '../../src/server/platform/log.ts';

/** Creating a cluster takes seconds, so it is done once and copied. */
export default async function createTemplate(project: TestProject) {
  const dataDir = await mkdtemp(join(tmpdir(), 'chalkbird-template-'));
  await (await openDatabase({ dataDir }, createLog('error'))).close();
  project.provide('embeddedTemplate', dataDir);
  return () => rm(dataDir, { recursive: true });
}
