import { sql } from 'kysely';
import { byStart } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import { computeLines, type Line, type Paid } from './compute-lines.ts';
import type { PayMonth } from './months.ts';
import { listRates } from './rates.ts';
import { listWork, type Work } from './work.ts';

/** One teacher at a time, so that no statement or result grows with the school. Earliest lesson first. */
export async function listLines(ctx: Context, month: PayMonth, teacherId: string): Promise<Line[]> {
  const lines = await (month.closedAt ? readStored : draft)(ctx, month, teacherId);
  const tieOf = ({ meetingId, type, currency }: Line): string => `${meetingId} ${type} ${currency}`;
  return lines.sort((a, b) => byStart(a, b) || (tieOf(a) < tieOf(b) ? -1 : 1));
}

export function storeLines(ctx: Context, month: string, teacherId: string, lines: Line[]): Promise<void> {
  return insertAll(
    ctx.db,
    'payLines',
    lines.map((line) => ({ ...line, month, teacherId })),
  );
}

function readStored(ctx: Context, { month }: PayMonth, teacherId: string): Promise<Line[]> {
  return ctx.db
    .selectFrom('payLines')
    .selectAll()
    .where('teacherId', '=', teacherId)
    .where('month', '=', month)
    .execute();
}

async function draft(ctx: Context, month: PayMonth, teacherId: string): Promise<Line[]> {
  const { works, paid } = await readEarnings(ctx, month, teacherId);
  return computeLines(month, await listRates(ctx, teacherId), works, paid);
}

/** A teacher's work in an open month and in the closed months that it corrects, and what those have paid for it. */
export async function readEarnings(
  ctx: Context,
  month: PayMonth,
  teacherId: string,
): Promise<{ works: Work[]; paid: Paid[] }> {
  const first = month.corrects.at(-1) ?? month;
  const works = await listWork(ctx, teacherId, { startsAt: first.startsAt, endsAt: month.endsAt });
  // A lesson's latest line holds all that has been paid for it.
  const { rows: paid } = await sql<Paid>`
    select distinct on (meeting_id, currency) meeting_id, currency, starts_at, course, kind, slots, paid_before + amount as amount
    from pay_lines
    where teacher_id = ${teacherId} and month >= ${first.month} and month < ${month.month}
      and type not in ('NO_OUTCOME', 'NO_RATE')
    order by meeting_id, currency, month desc`.execute(ctx.db);
  return { works, paid };
}
