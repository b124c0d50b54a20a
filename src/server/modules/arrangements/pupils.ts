import { sql, type RawBuilder } from 'kysely';
import { admits } from '../../../contract/access.ts';
import { before, DAY, WEEK } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import type { StaffContext } from '../staff/staff-sessions.ts';
import type { StudentRow } from '../students/students.ts';

/**
 * The ids of the children whom a teacher teaches now. An unrecorded lesson counts for a week, and a taught one for a
 * day, so that a substitute can still leave a note. A child on leave has no lesson, but still counts.
 */
export function pupilsOf({ now }: Context, teacherId: string | null): RawBuilder<string> {
  return sql`(
    select lesson.student_id from meetings own join arrangements lesson on lesson.meeting_id = own.id
    where own.teacher_id = ${teacherId} and own.ends_at > ${before(now, WEEK)}
      and (lesson.status = 'BOOKED' or lesson.status = 'FINISHED' and lesson.ends_at > ${before(now, DAY)})
    union
    select running.student_id from weekly_times own
      left join group_seats seat on seat.group_id = own.group_id
      join enrollments running on running.id = coalesce(own.enrollment_id, seat.enrollment_id)
    where own.teacher_id = ${teacherId} and running.status = 'STARTED'
      and not exists (select from arrangements where enrollment_id = running.id and status = 'BOOKED')
  )`;
}

/** A condition on `students`: staff may see every child, and a teacher only her pupils. */
export function maySeeChild(ctx: StaffContext): RawBuilder<boolean> {
  return admits('staff', ctx.viewer.role) ? sql`true` : sql`(students.id in ${pupilsOf(ctx, ctx.viewer.teacherId)})`;
}

/** A child whom the viewer may not see is answered as not found. */
export function getVisibleChild(ctx: StaffContext, id: string): Promise<StudentRow> {
  return ctx.db
    .selectFrom('students')
    .selectAll()
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .where(maySeeChild(ctx))
    .executeTakeFirstOrThrow(notFound);
}
