// A lesson's stars are those given in its room and those in its report. Both count, so a child's total only rises.
import { sql } from 'kysely';
import type { StarredLesson } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { getStudent } from '../../modules/students/students.ts';
import { say } from '../../platform/texts/localized.ts';
import { shown } from '../wording.ts';

const LATEST_LESSONS = 12;
const STARS = sql<number>`coalesce(room_pupils.stars, 0)
  + case arrangements.status when 'FINISHED' then coalesce(arrangements.star, 0) else 0 end`;

/** Each child's stars, by the child's id. */
export async function countStars(ctx: ParentContext): Promise<Map<string, number>> {
  const totals = await selectStarred(ctx)
    .select(['studentId', sql<number>`sum(${STARS})::integer`.as('stars')])
    .groupBy('studentId')
    .execute();
  return new Map(totals.map(({ studentId, stars }) => [studentId, stars]));
}

export async function viewStarredLessons(ctx: ParentContext, studentId: string): Promise<StarredLesson[]> {
  await getStudent(ctx, ctx.viewer.id, studentId);
  const rows = await selectStarred(ctx)
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .select(['arrangements.id', 'arrangements.startsAt', 'courses.name', 'teachers.avatar', STARS.as('stars')])
    .where('arrangements.studentId', '=', studentId)
    .orderBy('arrangements.startsAt', 'desc')
    .limit(LATEST_LESSONS)
    .execute();
  return rows.map(({ id, startsAt, name, avatar, stars }) => ({
    id,
    startDateTime: shown(ctx, startsAt),
    courseName: say(name, ctx.viewer.language),
    teacherAvatar: avatar,
    stars,
  }));
}

function selectStarred(ctx: ParentContext) {
  return ctx.db
    .selectFrom('arrangements')
    .leftJoin('roomPupils', 'roomPupils.arrangementId', 'arrangements.id')
    .where('arrangements.parentId', '=', ctx.viewer.id)
    .where(STARS, '>', 0);
}
