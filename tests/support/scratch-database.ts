import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
    embeddedTemplate?: string;
  }
}

/** An empty database of the kind that this run tests, as the variables that name it. */
export async function createScratchDatabase(): Promise<{ env: Record<string, string>; drop: () => Promise<void> }> {
  const serverUrl = inject('postgresUrl');
  if (!serverUrl) {
    const directory = await mkdtemp(join(tmpdir(), 'chalkbird-test-'));
    const template = inject('embeddedTemplate');
    if (template) await cp(template, directory, { recursive: true });
    return { env: { DATA_DIR: directory }, drop: () => rm(directory, { recursive: true }) };
  }

  const name = `chalkbird_test_${randomUUID().replaceAll('-', '')}`;
  await execute(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { env: { DATABASE_URL: url.href }, drop: () => execute(serverUrl, `drop database ${name} with (force)`) };
}

async function execute(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
