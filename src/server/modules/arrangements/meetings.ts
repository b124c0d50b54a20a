import type { Context } from '../../platform/context.ts';
import { sql } from 'kysely';
import type { Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type MeetingRow = Row<'meetings'>;

/**
 * Whether a group's new weekly times have no date for this meeting. It stays only while a child's record refers to it.
 */
export function isDropped({ slot, keptPriceFactor }: MeetingRow): boolean {
  return slot === null && keptPriceFactor === null;
}

export function getMeeting(ctx: Context, id: string): Promise<MeetingRow> {
  return ctx.db.selectFrom('meetings').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/** Makes a meeting live again. Returns false if the teacher has since become busy. */
export async function reviveMeeting(ctx: Context, { id }: { id: string }): Promise<boolean> {
  const teacherIsFree = sql<boolean>`not exists (
    select from meetings other where other.teacher_id = meetings.teacher_id and other.live
    and tstzrange(other.starts_at, other.ends_at) && tstzrange(meetings.starts_at, meetings.ends_at))`;
  const result = await ctx.db
    .updateTable('meetings')
    .set({ live: true })
    .where('id', '=', id)
    .where(teacherIsFree)
    .executeTakeFirst();
  return result.numUpdatedRows > 0;
}

export async function markCalledOff(ctx: Context, id: string): Promise<void> {
  await ctx.db.updateTable('meetings').set({ live: false, calledOff: true }).where('id', '=', id).execute();
}

/**
 * Gives a meeting to another teacher. A group's meeting keeps its slot, on the group's teacher's clock. Any other
 * becomes a single dated lesson.
 */
export async function handOver(ctx: Context, { id, groupId }: MeetingRow, teacherId: string): Promise<void> {
  await ctx.db
    .updateTable('meetings')
    .set(groupId ? { teacherId } : { teacherId, slot: null, slotDate: null })
    .where('id', '=', id)
    .execute();
  await sql`update arrangements set revision = revision + 1 where meeting_id = ${id}`.execute(ctx.db);
}

/**
 * Hands over cancelled meetings, so that each is made up with the teacher who now has its date. A meeting that its
 * teacher called off stays with that teacher.
 */
export async function handOverCancelled(ctx: Context, ids: string[], fromId: string, toId: string): Promise<void> {
  await sql`update meetings set teacher_id = ${toId}, slot = null, slot_date = null
    where id = any(${ids}::uuid[]) and teacher_id = ${fromId} and not live and not called_off`.execute(ctx.db);
}

export function listMeetingsOfTeachers(
  ctx: Context,
  teacherIds: string[],
  from: Date,
  until: Date | null,
): Promise<MeetingRow[]> {
  if (teacherIds.length === 0) return Promise.resolve([]);
  return ctx.db
    .selectFrom('meetings')
    .selectAll()
    .where('teacherId', 'in', teacherIds)
    .where(sql<boolean>`live and tstzrange(starts_at, ends_at) && tstzrange(${from}, ${until})`)
    .execute();
}

/** A group's live meetings from `from` on, earliest first. */
export function listGroupMeetings(
  ctx: Context,
  groupId: string,
  from: Date,
): Promise<(MeetingRow & { takenSeats: number[] })[]> {
  return ctx.db
    .selectFrom('meetings')
    .selectAll()
    .select(
      sql<number[]>`array(select seat from arrangements where meeting_id = meetings.id and status <> 'CANCELED')`.as(
        'takenSeats',
      ),
    )
    .where('groupId', '=', groupId)
    .where('live', '=', true)
    .where('startsAt', '>=', from)
    .orderBy('startsAt')
    .execute();
}
