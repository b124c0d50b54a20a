import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findPostgres } from '../../scripts/find-programs.js';
import { freePort } from './server-process.ts';

/** A throwaway PostgreSQL on loopback, unless TEST_DATABASE_URL names one. */
export default async function startPostgres(project: TestProject) {
  if (process.env.TEST_DATABASE_URL) return project.provide('postgresUrl', process.env.TEST_DATABASE_URL);

  const directory = mkdtempSync(join(tmpdir(), 'chalkbird-postgres-'));
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) chownSync(directory, nobody.uid, nobody.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(findPostgres()!, program), ['-D', 'data', ...args], {
      cwd: directory,
      stdio: ['ignore', 'ignore', 'inherit'],
      ...nobody,
    });

  const port = await freePort();
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  run('pg_ctl', 'start', '--wait', '--log=log', '-o', `-F -h 127.0.0.1 -p ${port} -k ${directory}`);
  project.provide('postgresUrl', `postgres://postgres@127.0.0.1:${port}/postgres`);
  return () => {
    run('pg_ctl', 'stop', '--wait', '--mode=immediate');
    rmSync(directory, { recursive: true });
  };
}
