import { sql, type RawBuilder } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { EnrollmentRow } from '../enrollments/enrollments.ts';

/** Gives a VIP enrollment's booked arrangements, in date order, the syllabus lessons that it has not finished. */
export async function assignLessons(ctx: Context, enrollment: EnrollmentRow): Promise<void> {
  await sql`
    with unfinished as (${unfinishedLessons(enrollment)}),
    booked as (
      select id, row_number() over (order by starts_at) as place from arrangements
      where enrollment_id = ${enrollment.id} and round = ${enrollment.round} and status = 'BOOKED'
    )
    update arrangements set lesson_id = unfinished.id, revision = revision + (lesson_id is not null)::integer
    from booked join unfinished using (place)
    where arrangements.id = booked.id and arrangements.lesson_id is distinct from unfinished.id`.execute(ctx.db);
}

export async function findUnfinishedLesson(ctx: Context, enrollment: EnrollmentRow): Promise<string | undefined> {
  const { rows } = await sql<{ id: string }>`${unfinishedLessons(enrollment)} order by place limit 1`.execute(ctx.db);
  return rows[0]?.id;
}

function unfinishedLessons({ id, courseId, round, lessonsBefore }: EnrollmentRow): RawBuilder<unknown> {
  return sql`
    select id, row_number() over (order by number) as place from lessons
    where course_id = ${courseId} and number > ${round === 1 ? lessonsBefore : 0} and not exists (
      select from arrangements
      where enrollment_id = ${id} and round = ${round} and status = 'FINISHED' and lesson_id = lessons.id
    )`;
}
