// Notices that fall due with time alone. Each query reads one short range of an index, however large the school.
import { sql, type RawBuilder } from 'kysely';
import type { NoticeKind } from '../../../contract/enums.ts';
import { after, before, DAY, HOUR, WEEK } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';

const LOW_CREDIT_LEAD = WEEK;
const KEPT_FOR = 30 * DAY;

export function noteReminders(ctx: Context): Promise<void> {
  return noteEach(
    ctx,
    'REMINDER',
    sql`select parent_id, enrollment_id, id as subject_id, starts_at as happens_at from arrangements
      where status = 'BOOKED' and starts_at > ${ctx.now}
        and starts_at <= ${after(ctx.now, ctx.settings.reminderHours * HOUR)}`,
  );
}

/**
 * The planner has stored when each enrollment would run out. A family is told of the earliest, but is not asked for
 * money while it waits for a refund, or for staff to confirm a payment.
 */
export function noteLowCredit(ctx: Context): Promise<void> {
  return noteEach(
    ctx,
    'LOW_CREDIT',
    sql`select distinct on (parent_id) parent_id, id as enrollment_id, id as subject_id, lapses_at as happens_at
      from enrollments
      where status = 'STARTED' and lapses_at > ${ctx.now} and lapses_at <= ${after(ctx.now, LOW_CREDIT_LEAD)}
        and not exists (select from refunds
          where refunds.parent_id = enrollments.parent_id and refunds.status in ('ASKED', 'APPROVED'))
        and not exists (select from recharges
          where recharges.parent_id = enrollments.parent_id and recharges.status = 'CREATED' and claimed_at is not null)
      order by parent_id, lapses_at, id`,
  );
}

/** Warns when a quarter of a hold is left. Times that were picked minutes apart lapse in turn, and share one notice. */
export function noteLapsingHolds(ctx: Context): Promise<void> {
  const ofPick = after(ctx.now, (ctx.settings.pickHoldHours * HOUR) / 4);
  const ofSuspension = after(ctx.now, (ctx.settings.suspendHoldDays * DAY) / 4);
  const isNear = sql`held_until > ${ctx.now} and held_until <= greatest(${ofPick}::timestamptz, ${ofSuspension})`;
  return noteEach(
    ctx,
    'HOLD',
    sql`select parent_id, id as enrollment_id, id as subject_id, min(held_until) as happens_at
      from (select enrollment_id, held_until from weekly_times where ${isNear}
        union all select enrollment_id, held_until from group_seats where ${isNear}) holds
      join enrollments on enrollments.id = enrollment_id
      where (status = 'SUSPENDED' and held_until <= ${ofSuspension} or held_until <= ${ofPick})
        and not exists (select from notices told where told.parent_id = enrollments.parent_id and kind = 'HOLD'
          and told.enrollment_id = enrollments.id and told.happens_at between ${before(ctx.now, HOUR)} and ${ctx.now})
      group by id`,
  );
}

/**
 * Deletes old notices that are no longer shown once their lesson is over. Also deletes failed alerts, which hold an
 * address but name no family, so that deleting an account would miss them.
 */
export async function forgetOldNotices(ctx: Context): Promise<void> {
  await sql`delete from notices
    where kind in ('REMINDER', 'TIMETABLE') and happens_at < ${before(ctx.now, KEPT_FOR)}`.execute(ctx.db);
  await sql`delete from notices where kind = 'ACCOUNT' and delivery = 'FAILED'
    and (handled_at is not null or created_at < ${before(ctx.now, WEEK)})`.execute(ctx.db);
}

/**
 * The cause includes the time, so a lesson that is moved is reminded of afresh. A family that is due waits for its
 * plan.
 */
async function noteEach(ctx: Context, kind: NoticeKind, due: RawBuilder<unknown>): Promise<void> {
  await sql`
    insert into notices (cause, parent_id, enrollment_id, subject_id, happens_at, kind, created_at, delivery, due_at)
    select cause, parent_id, enrollment_id, subject_id, happens_at, ${sql.lit(kind)}, ${ctx.now}, 'WAITING', ${ctx.now}
    from (${due}) due, concat_ws(':', ${sql.lit(kind)}, subject_id, extract(epoch from happens_at)) cause
    where not exists (select from plan_requests where plan_requests.parent_id = due.parent_id)
    order by cause
    on conflict (cause) do nothing`.execute(ctx.db);
}
