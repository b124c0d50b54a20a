import type { LessonReport } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { getArrangement, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { listRatings, wordRating } from '../../modules/reports/assessments.ts';
import { viewRecommendedCourse } from './recommended-course.ts';

export async function viewLessonReport(ctx: ParentContext, id: string): Promise<LessonReport> {
  const lesson = await getArrangement(ctx, id, ctx.viewer.id);
  const { deletedAt, groupId } = await readCircumstances(ctx, lesson);
  const shareable = lesson.status === 'FINISHED' && !deletedAt;
  return {
    skills: (await listRatings(ctx, [id])).map((rating) => wordRating(rating, ctx.viewer.language)),
    recommendedCourse: deletedAt ? null : await viewRecommendedCourse(ctx, lesson),
    shareable,
    // A comment on a group's lesson may mention a classmate.
    commentShareable: shareable && !groupId && Boolean(lesson.remark),
  };
}

function readCircumstances(
  ctx: ParentContext,
  { studentId, meetingId }: ArrangementRow,
): Promise<{ deletedAt: Date | null; groupId: string | null }> {
  return ctx.db
    .selectFrom(['students', 'meetings'])
    .select(['students.deletedAt', 'meetings.groupId'])
    .where('students.id', '=', studentId)
    .where('meetings.id', '=', meetingId)
    .executeTakeFirstOrThrow();
}
