import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';
import { sql } from 'kysely';
import { before, DAY } from '../../platform/clock.ts';
import type { Absence } from '../teachers/time-off.ts';

export type GroupRow = Row<'groups'>;

export function createGroup(ctx: Context, group: NewRow<'groups'>): Promise<GroupRow> {
  return ctx.db.insertInto('groups').values(group).returningAll().executeTakeFirstOrThrow();
}

export function getGroup(ctx: Context, id: string): Promise<GroupRow> {
  return ctx.db.selectFrom('groups').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/** The running groups with a date, skipped or not, in this time off or just before it. */
export function listGroupsMeetingIn(ctx: Context, { teacherId, startsAt, endsAt }: Absence): Promise<GroupRow[]> {
  const meetings = ctx.db
    .selectFrom('meetings')
    .select('id')
    .whereRef('groupId', '=', sql.ref('groups.id'))
    .where((eb) => eb.between('startsAt', before(startsAt, DAY), endsAt));
  return ctx.db
    .selectFrom('groups')
    .selectAll()
    .where('endedAt', 'is', null)
    .where((eb) => eb.exists(teacherId ? meetings.where('teacherId', '=', teacherId) : meetings))
    .orderBy('id')
    .execute();
}

/** Locks a teacher's groups of a course. Taking a seat does this, after locking the teacher. */
export async function lockGroupsOf(ctx: Context, teacherId: string, courseId: string): Promise<void> {
  await ctx.db
    .selectFrom('groups')
    .select('id')
    .where('teacherId', '=', teacherId)
    .where('courseId', '=', courseId)
    .where('endedAt', 'is', null)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

/** The groups whose last meeting is over. */
export function listGroupsToEnd(ctx: Context): Promise<GroupRow[]> {
  return ctx.db
    .selectFrom('groups')
    .selectAll()
    .where('endedAt', 'is', null)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('meetings')
            .select('id')
            .whereRef('groupId', '=', 'groups.id')
            .where('live', '=', true)
            .where('endsAt', '>', ctx.now),
        ),
      ),
    )
    .execute();
}

export async function markEnded(ctx: Context, id: string): Promise<void> {
  await ctx.db.updateTable('groups').set({ endedAt: ctx.now }).where('id', '=', id).execute();
}

/** Records a change under its request's id, for `createOnce`. */
export async function noteGroupChange(ctx: Context, id: string, groupId: string): Promise<void> {
  await ctx.db.insertInto('groupChanges').values({ id, groupId }).execute();
}

export function listMembers(
  ctx: Context,
  groupId: string,
): Promise<{ seat: number; enrollmentId: string; parentId: string }[]> {
  return ctx.db
    .selectFrom('groupSeats')
    .innerJoin('enrollments', 'enrollments.id', 'groupSeats.enrollmentId')
    .select(['seat', 'enrollments.id as enrollmentId', 'parentId'])
    .where('groupId', '=', groupId)
    .execute();
}

export function firstFreeSeat(seats: number, taken: number[]): number | undefined {
  return Array.from({ length: seats }, (_, index) => index + 1).find((seat) => !taken.includes(seat));
}
