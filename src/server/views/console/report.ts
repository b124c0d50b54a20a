import { sql, type RawBuilder } from 'kysely';
import type { Report } from '../../../contract/api.ts';
import { CURRENCIES, PAYMENT_METHODS } from '../../../contract/enums.ts';
import { PAYBACK_KINDS } from '../../../contract/school-rules.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { IS_PAYMENT, PAYBACKS } from '../../modules/recharges/paybacks.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import type { Context } from '../../platform/context.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { nameMonth, periodOf, startOfMonth } from '../months.ts';

// Each source lists events as (key, at, amount). A key names the series that the event belongs to.

/** A void moves no money. It is subtracted in the month of the void, so that a past month does not change. */
const RECEIVED = sql`
  select currency || ' ' || coalesce(method, 'OTHERS'), at, cents
  from recharges, lateral (values (completed_at, paid), (case status when 'VOIDED' then voided_at end, -paid)) entry (at, cents)
  where at is not null and ${IS_PAYMENT}`;

const PAID_BACK = sql`
  select currency || case kind when 'REFUND' then ' REFUNDED' else ' REVERSED' end, at, cents
  from (${PAYBACKS}) payback join recharges on recharges.id = recharge_id`;

/** Counted by meeting, so that a group counts once, and a substitute's lesson counts for the substitute. */
const TAUGHT = sql`
  select teacher_id::text, starts_at, 1 from meetings
  where exists (select from arrangements where meeting_id = meetings.id and status = 'FINISHED')`;

const CREDIT = sql`select 'all', created_at, amount from credit_entries`;

export async function viewReport(ctx: StaffContext, year: string | undefined): Promise<Report> {
  const { months, years } = await periodOf(ctx, year);
  const received = await sumByMonth(ctx, RECEIVED, months);
  const paidBack = await sumByMonth(ctx, PAID_BACK, months);
  const taught = await sumByMonth(ctx, TAUGHT, months);
  const teachers = await ctx.db
    .selectFrom('teachers')
    .select(['id', 'nickname'])
    .orderBy('nickname')
    .orderBy('id')
    .execute();

  return {
    zoneName: cityOf(ctx.settings.zoneId, ctx.viewer.language),
    years,
    months: months.map(nameMonth),
    money: [...new Set([ctx.settings.currency, ...CURRENCIES])]
      .map((currency) => ({
        currency,
        received: PAYMENT_METHODS.flatMap((method) =>
          seriesOf(received, `${currency} ${method}`).map((cents) => ({ method, figures: cents.map(fromHundredths) })),
        ),
        paidBack: PAYBACK_KINDS.flatMap((kind) =>
          seriesOf(paidBack, `${currency} ${kind}`).map((cents) => ({ kind, figures: cents.map(fromHundredths) })),
        ),
      }))
      .filter((money) => money.received.length + money.paidBack.length > 0),
    taught: teachers.flatMap(({ id, nickname }) =>
      seriesOf(taught, id).map((figures) => ({ teacherId: id, nickname, figures })),
    ),
    owed: runningTotal(await sumByMonth(ctx, CREDIT, months), months),
  };
}

/** For each key, the sum before the first month, and then that of each month. */
type Sums = Map<string, number[]>;

export async function sumByMonth(ctx: Context, source: RawBuilder<unknown>, months: number[]): Promise<Sums> {
  const sums: Sums = new Map();
  if (months.length === 0) return sums;
  const startOf = (month: number): Date => startOfMonth(month, ctx.settings.zoneId);
  const { rows } = await sql<{ key: string; bucket: number; total: number }>`
    select key, width_bucket(at, ${months.map(startOf)}::timestamptz[]) as bucket, sum(amount)::bigint as total
    from (${source}) events (key, at, amount)
    where at < ${startOf(Math.max(...months) + 1)}
    group by 1, 2`.execute(ctx.db);
  for (const { key, bucket, total } of rows)
    sums.set(key, (sums.get(key) ?? [0, ...months.map(() => 0)]).with(bucket, total));
  return sums;
}

/** The key's monthly figures, or no series if they are all zero. */
function seriesOf(sums: Sums, key: string): number[][] {
  const figures = sums.get(key)?.slice(1);
  return figures?.some(Boolean) ? [figures] : [];
}

function runningTotal(credit: Sums, months: number[]): number[] {
  const changes = credit.get('all') ?? [];
  return months.map((_month, index) =>
    fromHundredths(changes.slice(0, index + 2).reduce((sum, change) => sum + change, 0)),
  );
}
