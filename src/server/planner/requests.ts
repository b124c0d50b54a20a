// Marks families due, in the transaction of the change that they must follow.
import { sql, type Expression } from 'kysely';
import { cutoffAt } from '../modules/enrollments/timing.ts';
import type { Span } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { insertAll } from '../platform/database/bulk.ts';
import type { Row } from '../platform/database/database.ts';

export type Cause = Partial<Pick<Row<'planRequests'>, 'timeOffId' | 'courseId' | 'quiet'>>;

export async function markDue(ctx: Context, parentIds: string[], cause: Cause = {}): Promise<void> {
  await insertAll(
    ctx.db,
    'planRequests',
    parentIds.map((parentId) => ({ parentId, changedAt: ctx.now, ...cause })),
  );
}

/** Marks due, and returns, the families that skip a date because one of these lessons had the teacher or the seat. */
export async function markWaitingFor(
  ctx: Context,
  freed: { parentId: string | null; teacherId: string; startsAt: Date }[],
): Promise<string[]> {
  if (freed.length === 0) return [];
  const { rows } = await sql<{ parentId: string }>`
    insert into plan_requests (parent_id, changed_at)
    select distinct skipped.parent_id, ${ctx.now}::timestamptz
    from unnest(${freed.map(({ parentId }) => parentId)}::uuid[], ${freed.map(({ teacherId }) => teacherId)}::uuid[],
      ${freed.map(({ startsAt }) => startsAt.toISOString())}::timestamptz[]) freed (parent_id, teacher_id, starts_at)
    join skipped_occurrences skipped on skipped.teacher_id = freed.teacher_id and skipped.parent_id is distinct from freed.parent_id
      and skipped.starts_at between freed.starts_at - interval '4 hours' and freed.starts_at + interval '4 hours'
    where reason in ('TEACHER_BUSY', 'GROUP_FULL') and skipped.starts_at >= ${cutoffAt(ctx)}
    returning parent_id`.execute(ctx.db);
  return rows.map(({ parentId }) => parentId);
}

export function listFamiliesDue(ctx: Context): Promise<string[]> {
  return listFamilies(
    ctx,
    sql`select parent_id from planning_timers where due_at <= ${ctx.now} union select parent_id from plan_requests`,
  );
}

/** The families with a running course, or with a lesson that waits to be booked. */
export function listFamiliesWithPlans(ctx: Context): Promise<string[]> {
  return listFamilies(
    ctx,
    sql`select parent_id from planning_timers union select parent_id from shelved_lessons where starts_at > ${ctx.now}`,
  );
}

/** The families whose plans the course can change: enrolled, or with a lesson still booked. */
export function listFamiliesOfCourse(ctx: Context, courseId: string): Promise<string[]> {
  return listFamilies(
    ctx,
    sql`select parent_id from enrollments where course_id = ${courseId} and (status not in ('FINISHED', 'CANCELED')
      or id in (select enrollment_id from arrangements where parent_id = enrollments.parent_id and status = 'BOOKED'))`,
  );
}

/** The families with a weekly time, a seat or a coming lesson with that teacher. Null means any teacher. */
export function listPupils(ctx: Context, teacherId: string | null): Promise<string[]> {
  const isOfTeacher = teacherId ? sql`teacher_id = ${teacherId}` : sql`true`;
  const coming = sql`from meetings where ${isOfTeacher} and starts_at > ${ctx.now}`;
  return listFamilies(
    ctx,
    sql`select parent_id from enrollments where id in (
        select enrollment_id from weekly_times where ${isOfTeacher}
        union all select enrollment_id from weekly_times where id in (select weekly_time_id from former_terms where ${isOfTeacher})
        union all select enrollment_id from group_seats where group_id in (
          select id from groups where ${isOfTeacher} union all select group_id ${coming}))
      union select parent_id from arrangements where status = 'BOOKED' and meeting_id in (select id ${coming})
      union select parent_id from shelved_lessons where ${isOfTeacher} and starts_at > ${ctx.now}`,
  );
}

/** Besides those already listed, the families that have a running course or a lesson in that span. */
export async function listLatecomers(ctx: Context, { startsAt, endsAt }: Span, listed: string[]): Promise<string[]> {
  const { rows } = await sql<{ parentId: string }>`
    select parent_id from planning_timers
    union select parent_id from shelved_lessons where starts_at > ${ctx.now}
    union select parent_id from arrangements
      where status = 'BOOKED' and starts_at > ${ctx.now} and starts_at < ${endsAt} and ends_at > ${startsAt}
    except select unnest(${listed}::uuid[])`.execute(ctx.db);
  return rows.map(({ parentId }) => parentId);
}

/** Orders families by teacher, so that a batch reads few teachers' weeks. */
async function listFamilies(ctx: Context, families: Expression<unknown>): Promise<string[]> {
  const { rows } = await sql<{ parentId: string }>`
    select due.parent_id from (${families}) due
    left join enrollments using (parent_id) left join weekly_times on enrollment_id = enrollments.id
    group by due.parent_id order by min(teacher_id::text), due.parent_id`.execute(ctx.db);
  return rows.map(({ parentId }) => parentId);
}
