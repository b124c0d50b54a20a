import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Family } from '../../support/family.ts';
import { startServer } from '../../support/server-process.ts';

/** A Wednesday morning in Shanghai. "Next week" begins on 11 January. */
const DEMO_NOW = '2027-01-06T10:00:00+08:00';

/** Seeds one demo school, which each worker then copies. */
export default async function seedDemo() {
  const root = await mkdtemp(join(tmpdir(), 'chalkbird-browser-'));
  const server = await startServer('demo', { DATA_DIR: join(root, 'template'), DEMO_NOW });
  const { session } = await Family.logIn(server.url, { email: 'parent@example.com' });
  await writeFile(join(root, 'demo-session.json'), JSON.stringify(session));
  await server.stop();
  process.env.BROWSER_TEST_ROOT = root;
  return () => rm(root, { recursive: true, force: true });
}

/** A data directory that holds the seeded demo. */
export async function copyDemo() {
  const root = process.env.BROWSER_TEST_ROOT!;
  const directory = await mkdtemp(join(root, 'school-'));
  await cp(join(root, 'template'), directory, { recursive: true });
  return directory;
}
