import type { TestProject } from 'vitest/node';
import { makeTables } from './make-tables.ts';
import { createDatabase, startPostgres } from './postgres.ts';

export default async function providePostgres(project: TestProject) {
  const { url, stop } = await startPostgres();
  const template = await createDatabase(url);
  await makeTables(template.env);
  project.provide('postgresUrl', url);
  project.provide('migratedTemplate', new URL(template.env.DATABASE_URL).pathname.slice(1));
  return () => template.drop().finally(stop);
}
