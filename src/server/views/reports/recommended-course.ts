import type { RecommendedCourse } from '../../../contract/api.ts';
import { isEnrolled } from '../../../contract/transitions.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import type { ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { listLessons } from '../../modules/catalog/catalog.ts';
import { findRecommendedCourseId, selectRecommendable } from '../../modules/reports/assessments.ts';
import { getTeacherWeek, type TeacherWeek } from '../../modules/slots/teacher-week.ts';
import { applicantOf, judgeSlots, type Applicant } from '../../planner/bookable.ts';
import { readPlanned } from '../../planner/preview.ts';
import { say } from '../../platform/texts/localized.ts';

/** Null unless the trial's report names a course that still takes enrollments. */
export async function viewRecommendedCourse(
  ctx: ParentContext,
  trial: ArrangementRow,
): Promise<RecommendedCourse | null> {
  const courseId = await findRecommendedCourseId(ctx, trial.id);
  const course = courseId && (await selectRecommendable(ctx).where('courses.id', '=', courseId).executeTakeFirst());
  if (!course) return null;
  const { cover, type, lessonDuration } = course;

  const family = await readPlanned(ctx, trial.parentId);
  const own = family.enrollments.find((each) => each.studentId === trial.studentId && each.courseId === courseId);
  const open = own && isEnrolled(own.status) ? own : undefined;
  // With no enrollment yet, the trial's enrollment stands in for the one that the tap will make.
  const applicant = applicantOf(family, open?.id ?? trial.enrollmentId);
  const enrollment = open ?? {
    ...applicant.enrollment,
    ...({ id: '', status: 'CREATED', trial: false, courseId, type, lessonDuration } as const),
  };
  return {
    ...{ courseId, cover, type, lessonDuration },
    name: say(course.name, ctx.viewer.language),
    lessonCount: (await listLessons(ctx, courseId)).length,
    withTeacher: hasTimeFor({ ...applicant, enrollment }, await getTeacherWeek(ctx, trial.teacherId)),
    enrollmentId: open?.id ?? null,
    closedEnrollmentId: open ? null : (own?.id ?? null),
    begun: open !== undefined && open.status !== 'CREATED',
  };
}

function hasTimeFor(applicant: Applicant, teacher: TeacherWeek): boolean {
  const judge = judgeSlots(applicant)(teacher);
  return [...teacher.offered, ...teacher.times.map(({ slot }) => slot)].some((slot) => !judge(slot).obstacle);
}
