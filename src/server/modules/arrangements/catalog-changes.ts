// The changes to meetings and arrangements that follow a change to a syllabus, a teacher or a group.
import { sql, type SqlBool } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { compactSeats } from '../groups/edit-groups.ts';
import { listGroupMeetings } from './meetings.ts';
import { finishedLessons } from '../enrollments/enrollments.ts';
import { cutoffAt } from '../enrollments/timing.ts';

const unattended = sql<SqlBool>`not exists (select from arrangements where meeting_id = meetings.id)`;

/** Detaches booked arrangements from a syllabus lesson that is being removed. The planner then gives them another. */
export async function detachLesson(ctx: Context, lessonId: string): Promise<string[]> {
  // Wait for any plan that is assigning this lesson just now to commit.
  await ctx.db.selectFrom('lessons').select('id').where('id', '=', lessonId).forUpdate().execute();
  const detached = await ctx.db
    .updateTable('arrangements')
    .set({ lessonId: null })
    .where('status', '=', 'BOOKED')
    .where('lessonId', '=', lessonId)
    .returning('id')
    .execute();
  return detached.map(({ id }) => id);
}

/** A lesson inside the cutoff is never withdrawn, so the syllabus must still have a lesson for each of those. */
export async function isAnyWithoutLesson(ctx: Context, detachedIds: string[]): Promise<boolean> {
  const cutoff = cutoffAt(ctx);
  const { rows } = await sql`
    select from arrangements detached join enrollments on enrollments.id = enrollment_id
    where detached.id = any(${detachedIds}::uuid[]) and (detached.round <> enrollments.round or
      (select count(*) from lessons where course_id = enrollments.course_id) - ${finishedLessons}
      < (select count(*) from arrangements where parent_id = enrollments.parent_id and enrollment_id = enrollments.id
        and round = enrollments.round and status = 'BOOKED' and starts_at < ${cutoff}))
    limit 1`.execute(ctx.db);
  return rows.length > 0;
}

/** Counts booked lessons, including those not yet recorded and those that wait on the shelf for credit. */
export async function countBooked(ctx: Context, by: 'teacherId' | 'groupId', id: string): Promise<number> {
  const meetings = ctx.db.selectFrom('meetings').select('id').where(by, '=', id);
  const booked = ctx.db
    .selectFrom('arrangements')
    .select('id')
    .where('status', '=', 'BOOKED')
    .where('meetingId', 'in', meetings);
  const shelved = ctx.db.selectFrom('shelvedLessons').select('id').where(by, '=', id).where('startsAt', '>', ctx.now);
  return (await booked.unionAll(shelved).execute()).length;
}

/** Resizes skipped dates too, since they may take place after all. */
export async function resizeComingMeetings(ctx: Context, groupId: string, seats: number): Promise<void> {
  const coming = ctx.db
    .selectFrom('meetings')
    .select('id')
    .where('groupId', '=', groupId)
    .where('startsAt', '>=', ctx.now);
  const arrangements = ctx.db.updateTable('arrangements').where('meetingId', 'in', coming);
  // A cancelled arrangement takes no seat, but its number must stay in range.
  await arrangements.set({ seat: seats }).where('status', '=', 'CANCELED').where('seat', '>', seats).execute();
  for (const { id, takenSeats } of await listGroupMeetings(ctx, groupId, ctx.now)) {
    for (const { from, to } of compactSeats(takenSeats, seats))
      await arrangements.set({ seat: to }).where('meetingId', '=', id).where('seat', '=', from).execute();
  }
  await ctx.db.updateTable('meetings').set({ seats }).where('id', 'in', coming).execute();
}

/** Frees the teacher's time. Returns true if a meeting had to stay, because a child's record refers to it. */
export async function clearGroupMeetings(ctx: Context, groupId: string): Promise<boolean> {
  await ctx.db.deleteFrom('shelvedLessons').where('groupId', '=', groupId).execute();
  const meetings = ctx.db.selectFrom('meetings').select('id').where('groupId', '=', groupId);
  const hasHistory = (await meetings.where((eb) => eb.not(unattended)).execute()).length > 0;
  const going = hasHistory ? meetings.where('startsAt', '>', ctx.now) : meetings;
  await ctx.db.deleteFrom('meetings').where('id', 'in', going).where(unattended).execute();
  await ctx.db
    .updateTable('meetings')
    .set({ live: false })
    .where('id', 'in', going)
    .where(sql<SqlBool>`not exists (select from arrangements where meeting_id = meetings.id and status <> 'CANCELED')`)
    .execute();
  return hasHistory;
}
