import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres } from '../../../scripts/find-programs.js';
import { Family } from '../../support/family.ts';
import { createDatabase, startOwnPostgres } from '../../support/postgres.ts';
import { startServer } from '../../support/server-process.ts';

/** A Wednesday morning in Shanghai. "Next week" begins on 11 January. */
const DEMO_NOW = '2027-01-06T10:00:00+08:00';

/** Seeds one demo school, which tests then copy. On PostgreSQL if it is installed, where a server starts far sooner. */
export default async function seedDemo() {
  const root = await mkdtemp(join(tmpdir(), 'chalkbird-browser-'));
  const postgres = findPostgres() ? await startOwnPostgres() : undefined;
  const template = postgres ? (await createDatabase(postgres.url)).env : { DATA_DIR: join(root, 'template') };

  const server = await startServer('demo', { ...template, DEMO_NOW });
  const { session } = await Family.logIn(server.url, { email: 'parent@example.com' });
  await writeFile(join(root, 'demo-session.json'), JSON.stringify(session));
  await server.stop();

  process.env.BROWSER_TEST_ROOT = root;
  process.env.BROWSER_TEST_DEMO = JSON.stringify({ ...template, serverUrl: postgres?.url });
  return async () => {
    postgres?.stop();
    await rm(root, { recursive: true, force: true });
  };
}

/** The variables that name a new copy of the seeded demo. */
export async function copyDemo(): Promise<Record<string, string>> {
  const { serverUrl, DATABASE_URL, DATA_DIR } = JSON.parse(process.env.BROWSER_TEST_DEMO!);
  if (serverUrl) return (await createDatabase(serverUrl, `template ${new URL(DATABASE_URL).pathname.slice(1)}`)).env;

  const directory = await mkdtemp(join(process.env.BROWSER_TEST_ROOT!, 'school-'));
  await cp(DATA_DIR, directory, { recursive: true });
  return { DATA_DIR: directory };
}
