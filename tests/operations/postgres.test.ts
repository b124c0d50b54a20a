import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, inject, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/server/platform/config/config.ts';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { createDatabase } from '../support/postgres.ts';
import { createScratchDatabase, lookInto } from '../support/scratch-database.ts';
import { useSchool } from '../support/school.ts';
import { runChalkbird } from '../support/server-process.ts';

const school = useSchool();
const serve = (env: Record<string, string>) => runChalkbird(['serve'], env).ended;

test('waiting is short on every connection once serving begins, and long before', async () => {
  const scratch = await createScratchDatabase();
  onTestFinished(scratch.drop);
  const { db, pool, expectQuickAnswers, close } = await openDatabase(readConfig(scratch.env), createLog('error'));
  onTestFinished(close);
  const query = sql`select current_setting('lock_timeout') as lock, current_setting('statement_timeout') as statement,
    current_setting('idle_in_transaction_session_timeout') as idle`;
  const limits = async () => (await query.execute(db)).rows[0];

  expect(await limits()).toEqual({ lock: '1min', statement: '0', idle: '0' });
  expectQuickAnswers();
  expect(await Promise.all([limits(), limits()])).toEqual(Array(2).fill({ lock: '8s', statement: '12s', idle: '15s' }));
  expect(pool.totalCount).toBe(2);
});

test('a call that waits too long for a lock is answered 503, and works once it is free', async () => {
  const family = await school.signUp();
  const rename = () => family.send('PUT /parent/updateInfo', { nickname: 'Li', name: 'Li' });
  await school.db.transaction().execute(async (db) => {
    await db.selectFrom('parents').select('id').forUpdate().execute();
    // Kept busy, or this connection would itself be given up on.
    const busy = setInterval(() => void sql`select`.execute(db), 1000);
    expect(await rename().finally(() => clearInterval(busy))).toMatchObject({ status: 503, code: 'UNAVAILABLE' });
  });
  expect(school.loggedErrors.splice(0)).toEqual([expect.stringContaining('lock timeout')]);
  expect((await rename()).success).toBe(true);
});

test('a crowd that keeps every connection busy for longer than an outage is given is served to the last', async () => {
  const naps = Array.from({ length: 130 }, () => sql`select pg_sleep(0.5)`.execute(school.db));
  expect(await Promise.all(naps)).toHaveLength(130);
});

test('a database that is not UTF8 is refused, with the fix', async () => {
  const latin = await createDatabase(inject('postgresUrl')!, "encoding 'LATIN1' locale 'C' template template0");
  onTestFinished(latin.drop);
  expect(await serve(latin.env)).toEqual({
    code: 1,
    output: expect.stringMatching(/^DATABASE_URL: .* is LATIN1.*ENCODING 'UTF8'.*\n$/),
  });
});

test('a user who may not create tables is told what to grant', async () => {
  const scratch = await createScratchDatabase();
  const username = `guest_${randomUUID().replaceAll('-', '')}`;
  const execute = (statement: string) => lookInto(scratch, (db) => sql.raw(statement).execute(db));
  await execute(`create user ${username} password 'guest'`);
  onTestFinished(() => execute(`drop user ${username}`).then(scratch.drop));

  const { href } = Object.assign(new URL(scratch.env.DATABASE_URL!), { username, password: 'guest' });
  expect(await serve({ DATABASE_URL: href })).toEqual({
    code: 1,
    output: expect.stringMatching(/^DATABASE_URL: .*permission denied for schema public.*OWNER TO.*\n$/),
  });
});
