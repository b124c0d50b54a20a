import { sql } from 'kysely';
import type { Enrollment, Output, Parsed } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { isDone, selectEnrollments } from '../../modules/enrollments/enrollments.ts';
import type { StudentRow } from '../../modules/students/students.ts';
import type { Family } from '../../planner/family.ts';
import { readFamily } from '../../planner/snapshot.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';
import type { Database } from '../../platform/database/database.ts';
import { first } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { fetchPage, matching, type Page } from '../paging.ts';
import { courseFullName, shown } from '../wording.ts';
import { nameTeachers } from './enrollment-names.ts';
import { listSubstitutedTrials, listYieldedSlots, viewEnrollmentTimes } from './enrollment-times.ts';

type Named = Awaited<ReturnType<ReturnType<typeof selectNamed>['execute']>>[number];

export async function viewEnrollmentPage(
  ctx: ParentContext,
  request: Parsed<'POST /enrollment/list'>,
): Promise<Page<Enrollment>> {
  const { parentId, ...filters } = request.filters ?? {};
  const query = selectNamed(ctx.db, ctx.viewer.id, ctx.now).where(
    matching({ ...filters, 'enrollments.parentId': parentId }),
  );
  const page = await fetchPage(query, request, {
    columns: { createdDateTime: 'enrollments.createdAt' },
    newestBy: 'createdDateTime',
    id: 'enrollments.id',
  });
  return { objects: await present(ctx, page.objects), total: page.total };
}

/** `family` is the snapshot that a change has just left, which saves reading it again. */
export async function viewEnrollment(ctx: ParentContext, id: string, family?: Family): Promise<Enrollment> {
  return first(await present(ctx, await selectOne(ctx.db, ctx.viewer.id, id, ctx.now), family));
}

export async function viewEnrollmentInFull(
  ctx: ParentContext,
  id: string,
): Promise<Output<'GET /enrollment/findById'>> {
  const enrollment = await viewEnrollment(ctx, id);
  const done = await ctx.db
    .selectFrom('enrollments')
    .innerJoin('lessons', 'lessons.courseId', 'enrollments.courseId')
    .select('lessons.id')
    .where('enrollments.id', '=', id)
    .where(isDone)
    .orderBy('number')
    .execute();
  return { ...enrollment, doneLessonIds: done.map((lesson) => lesson.id) };
}

export async function viewEnrollmentsOfChild(
  ctx: ParentContext,
  child: StudentRow,
  courseId?: string,
): Promise<Enrollment[]> {
  return present(
    ctx,
    await selectNamed(ctx.db, ctx.viewer.id, ctx.now)
      .where(matching({ studentId: child.id, courseId }))
      .orderBy('enrollments.createdAt', 'desc')
      .execute(),
  );
}

const selectOne = compiledOnce((db, parentId: string, id: string, now: Date) =>
  selectNamed(db, parentId, now).where('enrollments.id', '=', id),
);

function selectNamed(db: Database, parentId: string, now: Date) {
  // A child may join a group late or miss a date, so a count of her lessons does not give her place in its syllabus. A
  // child whom staff moved begins on the day of the move, and repeats no lesson.
  const ownLessons = sql`from arrangements join lessons on lessons.id = lesson_id
    where enrollment_id = enrollments.id and round = enrollments.round`;
  const inGroup = sql`coalesce(
    (select min(number) ${ownLessons} and status = 'BOOKED'),
    (select min(number) from group_seats join meetings using (group_id) join lessons on lessons.id = lesson_id
      where enrollment_id = enrollments.id and live and ends_at > ${now} and meetings.id not in (select meeting_id ${ownLessons})
        and not (transferred and (starts_at < coalesce(starts_from, starts_at)
          or exists (select ${ownLessons} and status = 'FINISHED' and lesson_id = meetings.lesson_id)))),
    (select max(number) + 1 ${ownLessons}))`;
  const alone = sql`(select min(number) from lessons where course_id = courses.id and not ${isDone})`;
  return selectEnrollments({ db }, parentId)
    .innerJoin('series', 'series.id', 'courses.serieId')
    .innerJoin('students', 'students.id', 'enrollments.studentId')
    .select(['courses.name as courseName', 'series.name as serieName'])
    .select(['students.nickname', 'students.avatar', 'students.deletedAt'])
    .select(sql<number | null>`case when courses.type = 'GROUP' then ${inGroup} else ${alone} end`.as('nextLesson'));
}

async function present(ctx: ParentContext, enrollments: Named[], known?: Family): Promise<Enrollment[]> {
  if (enrollments.length === 0) return [];
  const { id: parentId, language } = ctx.viewer;
  const lapsed = enrollments.flatMap(({ lapsedHolds }) => lapsedHolds?.times ?? []);
  const teacherIds = lapsed.map(({ teacherId }) => teacherId);
  const family = known && lapsed.length === 0 ? known : await readFamily(ctx, parentId, { teacherIds });
  const teacherNames = await nameTeachers(ctx, [...listYieldedSlots(family), ...listSubstitutedTrials(family)]);

  return enrollments.map((enrollment) => ({
    id: enrollment.id,
    parentId,
    status: enrollment.status,
    suspendReason: enrollment.suspendReason,
    studentId: enrollment.studentId,
    studentNickname: enrollment.nickname,
    studentAvatar: enrollment.avatar,
    studentDeleted: enrollment.deletedAt !== null,
    courseId: enrollment.courseId,
    courseName: say(enrollment.courseName, language),
    courseFullName: courseFullName(enrollment, language),
    courseType: enrollment.type,
    trial: enrollment.trial,
    lessonDuration: enrollment.lessonDuration,
    lessonCount: enrollment.lessonCount,
    finishedLessons: enrollment.finishedLessons,
    currentLesson: Math.min(enrollment.nextLesson ?? enrollment.finishedLessons + 1, enrollment.lessonCount),
    ...viewEnrollmentTimes(ctx, family, enrollment.id, teacherNames),
    createdDateTime: shown(ctx, enrollment.createdAt),
    startedDateTime: shown(ctx, enrollment.startedAt),
    suspendedDateTime: shown(ctx, enrollment.suspendedAt),
    finishedDateTime: shown(ctx, enrollment.finishedAt),
    canceledDateTime: shown(ctx, enrollment.canceledAt),
  }));
}
