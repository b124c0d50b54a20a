// Who may see which slides.
import { sql, type Expression, type SqlBool } from 'kysely';
import { admits } from '../../../contract/access.ts';
import type { Asker, FileCheck } from '../files/private-files.ts';

export const maySeeSlide: FileCheck = async (ctx, asker, id) => {
  const slide = await ctx.db
    .selectFrom('slides')
    .innerJoin('lessons', 'lessons.id', 'slides.lessonId')
    .select('slides.id')
    .where('slides.id', '=', id)
    .where(
      sql<SqlBool>`(slides.sample or slides.position is not null and ${reachesLesson(asker)} or ${keepsSlide(asker)})`,
    )
    .executeTakeFirst();
  return slide !== undefined;
};

/**
 * A condition on `lessons`. Enrolling costs nothing, so a family sees a course's slides only once it has started the
 * course. A lesson that the family has booked or taken stays open whatever becomes of the course.
 */
export function reachesLesson(asker: Asker): Expression<SqlBool> {
  if (asker.kind === 'VISITOR') return sql`false`;
  if (asker.kind === 'FAMILY')
    return sql`(
      exists (select from enrollments where parent_id = ${asker.parentId} and course_id = lessons.course_id
        and status in ('STARTED', 'SUSPENDED', 'FINISHED'))
      or exists (select from arrangements where parent_id = ${asker.parentId} and lesson_id = lessons.id
        and status <> 'CANCELED'))`;
  if (admits('staff', asker.role)) return sql`true`;
  return sql`(
    exists (select from teacher_courses where teacher_id = ${asker.teacherId} and course_id = lessons.course_id)
    or exists (select from meetings left join arrangements on arrangements.meeting_id = meetings.id
      where meetings.teacher_id = ${asker.teacherId} and lessons.id in (meetings.lesson_id, arrangements.lesson_id)))`;
}

/** A condition on `slides`: one of the asker's own meetings was taught with it. Staff also see pages not yet saved. */
function keepsSlide(asker: Asker): Expression<SqlBool> {
  if (asker.kind === 'VISITOR') return sql`false`;
  if (asker.kind === 'FAMILY')
    return sql`exists (select from kept_slides join arrangements using (meeting_id)
      where slide_id = slides.id and parent_id = ${asker.parentId} and status <> 'CANCELED')`;
  if (admits('staff', asker.role)) return sql`true`;
  return sql`exists (select from kept_slides join meetings on meetings.id = meeting_id
    where slide_id = slides.id and teacher_id = ${asker.teacherId})`;
}
