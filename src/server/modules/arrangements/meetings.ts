import type { Context } from '../../platform/context.ts';
import { sql } from 'kysely';
import type { NewRow, Row } from '../../platform/database/database.ts';

export type MeetingRow = Row<'meetings'>;

/** Undefined where the teacher is already busy. A clash must not abort the transaction: it may hold a payment. */
export function createMeeting(ctx: Context, meeting: NewRow<'meetings'>): Promise<MeetingRow | undefined> {
  return ctx.db
    .insertInto('meetings')
    .values(meeting)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function listMeetingsOfTeachers(
  ctx: Context,
  teacherIds: string[],
  from: Date,
  until: Date,
): Promise<MeetingRow[]> {
  if (teacherIds.length === 0) return Promise.resolve([]);
  return ctx.db
    .selectFrom('meetings')
    .selectAll()
    .where('teacherId', 'in', teacherIds)
    .where(sql<boolean>`live and tstzrange(starts_at, ends_at) && tstzrange(${from}, ${until})`)
    .execute();
}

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
