import { readdirSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { countWrongFacts } from '../../src/server/modules/families/facts.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { Family } from '../support/family.ts';
import { createScratchDatabase, lookInto } from '../support/scratch-database.ts';
import { runChalkbird, startServer } from '../support/server-process.ts';

const RELEASES = new URL('../fixtures/releases/', import.meta.url).pathname;

test.each(readdirSync(RELEASES))(
  "release %s's backup restores whole, and its family finds what she had",
  async (release) => {
    const { rows, parent, finishedLessons } = JSON.parse(readFileSync(`${RELEASES}${release}/facts.json`, 'utf8'));
    const database = await createScratchDatabase();
    onTestFinished(database.drop);
    expect(await runChalkbird(['restore', `${RELEASES}${release}/demo.backup`], database.env).ended).toMatchObject({
      code: 0,
    });

    await lookInto(database, async (db) => {
      for (const [table, count] of Object.entries(rows))
        expect((await sql`select from ${sql.table(table)}`.execute(db)).rows.length, table).toBe(count);
      expect(await auditBooks(db)).toEqual([]);
      expect(await countWrongFacts({ db })).toBe(0);
      const bought = db.selectFrom('recharges').select(['provider', 'sandboxed']).distinct().where('type', '=', 'USER');
      const online = bought.where('provider', 'is distinct from', 'DIRECT');
      expect(await online.execute()).toEqual([{ provider: 'SANDBOX', sandboxed: true }]);
    });

    const server = await startServer('demo', database.env);
    try {
      const family = await Family.logIn(server.url, { email: 'parent@example.com' });
      expect(await family.me()).toMatchObject(parent);
      expect(await family.call('GET /school/info')).toMatchObject({ currency: 'USD', rules: { listPrice: 25 } });
      const coupons = (await family.call('POST /acquiredCoupon/list', { size: 100 })).objects;
      expect(new Set(coupons.map(({ currency }) => currency))).toEqual(new Set(['USD']));
      expect(await family.lessons({ status: 'FINISHED' })).toMatchObject(finishedLessons);
    } finally {
      await server.stop();
    }
  },
);
