import { sql } from 'kysely';
import type { Database } from '../../platform/database/database.ts';
import { DEFAULT_SETTINGS } from '../../platform/settings.ts';
import { monthAt, nameMonth, range, startOfMonth } from '../months.ts';
import { readHistories } from './histories.ts';
import { addFamily, differenceOf, emptyTally } from './tally.ts';

/**
 * The first few families whose books do not add up, now or at some month's end. Each is checked alone, so that two
 * errors cannot cancel out.
 */
export async function findUnbalanced(db: Database, limit: number): Promise<string[]> {
  const { first, last, zone } = await db
    .selectFrom('moneyEntries')
    .select([sql<Date | null>`min(created_at)`.as('first'), sql<Date | null>`max(created_at)`.as('last')])
    .select(sql<string | null>`(select settings ->> 'zoneId' from school)`.as('zone'))
    .executeTakeFirstOrThrow();
  const zoneId = zone ?? DEFAULT_SETTINGS.zoneId;
  const months = first && last ? range(monthAt(first, zoneId), monthAt(last, zoneId)) : [];
  const dates = months.map((month) => startOfMonth(month + 1, zoneId));
  const names = [...months.map((month) => `since ${nameMonth(month)}`), 'now'];

  const found: string[] = [];
  for await (const history of readHistories(db, dates)) {
    const when = names.find((_name, index) => {
      const tally = emptyTally();
      addFamily(tally, history, index, dates[index]);
      return Object.values(tally.money).some((figures) => differenceOf(figures) !== 0);
    });
    if (when) found.push(`${history.parentId} (${when})`);
    if (found.length === limit) break;
  }
  return found;
}
