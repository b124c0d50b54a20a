import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';

/**
 * Erases what the classroom holds of a family's children, or of one of them. Call it while they still have their names:
 * a group's pages belong to others too, so from those only the child's own marks go, and any words that name the child.
 */
export async function eraseFromRooms({ db }: Context, parentId: string, studentId?: string): Promise<void> {
  const seats = sql`(
    select lesson.id, meeting_id, nickname, group_id is not null as is_group
    from arrangements lesson join students on students.id = student_id join meetings on meetings.id = meeting_id
    where lesson.parent_id = ${parentId} and student_id = coalesce(${studentId ?? null}::uuid, student_id)) seat`;
  await sql`
    delete from room_marks mark using ${seats} where mark.meeting_id = seat.meeting_id
      and (arrangement_id = seat.id or not is_group or strpos(lower(words), lower(nickname)) > 0)`.execute(db);
  for (const table of ['room_pupils', 'room_visits', 'room_help'])
    await sql`delete from ${sql.table(table)} using ${seats} where arrangement_id = seat.id`.execute(db);
  await sql`
    update rooms set admitted = null from ${seats}
    where rooms.meeting_id = seat.meeting_id and admitted like ${`%:${parentId}`}`.execute(db);
}
