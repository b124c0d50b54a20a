import { sql } from 'kysely';
import { addMonths } from '../../../contract/pay.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { dateAt, instantAt, midnightOf } from '../../platform/zones.ts';

export interface PayMonth extends Omit<Row<'payMonths'>, 'closedAt'> {
  closedAt: Date | null;
  /** For an open month: the closed months just before it, latest first. Their corrections are paid in this month. */
  corrects: Row<'payMonths'>[];
}

/** Changes to pay take turns, so that none slips into a month as it closes. Nothing else waits for this lock. */
export async function lockPay(ctx: Context): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended('pay', 0))`.execute(ctx.db);
}

/**
 * An open month begins and ends where the closed months beside it do, so that after a change of zone each instant is
 * still in one month.
 */
export async function getPayMonth(
  ctx: Context,
  month = dateAt(ctx.now, ctx.settings.zoneId).slice(0, 7),
): Promise<PayMonth> {
  const rows = await ctx.db.selectFrom('payMonths').selectAll().execute();
  const closedAfter = (count: number): Row<'payMonths'> | undefined => {
    const wanted = addMonths(month, count);
    return rows.find((row) => row.month === wanted);
  };
  const own = closedAfter(0);
  if (own) return { ...own, corrects: [] };

  const corrects = [];
  for (let earlier = closedAfter(-1); earlier; earlier = closedAfter(-1 - corrects.length)) corrects.push(earlier);
  const { zoneId, missedLessonShare } = ctx.settings;
  const startOf = (each: string): Date => instantAt(midnightOf(`${each}-01`), zoneId);
  return {
    ...{ month, zoneId, missedLessonShare, corrects, closedAt: null },
    startsAt: corrects[0]?.endsAt ?? startOf(month),
    endsAt: closedAfter(1)?.startsAt ?? startOf(addMonths(month, 1)),
  };
}

/** Earliest first. */
export async function listClosedMonths(ctx: Context): Promise<string[]> {
  const rows = await ctx.db.selectFrom('payMonths').select('month').orderBy('month').execute();
  return rows.map(({ month }) => month);
}

/** The first month from `month` on that is not closed. */
export function firstOpenFrom(month: string, closed: string[]): string {
  return closed.includes(month) ? firstOpenFrom(addMonths(month, 1), closed) : month;
}

export async function markClosed(
  ctx: Context,
  { month, startsAt, endsAt, zoneId, missedLessonShare }: PayMonth,
): Promise<void> {
  await ctx.db
    .insertInto('payMonths')
    .values({ month, startsAt, endsAt, zoneId, missedLessonShare, closedAt: ctx.now })
    .execute();
}
