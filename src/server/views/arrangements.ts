import { sql } from 'kysely';
import type { ParentContext } from '../modules/accounts/sessions.ts';
import type { Arrangement, Parsed } from '../../contract/api.ts';
import { whyNotMovable } from '../modules/arrangements/moves.ts';
import { fromHundredths } from '../modules/credits/prices.ts';
import { before, HOUR, MINUTE, type Span } from '../platform/clock.ts';
import { notFound } from '../platform/refusal.ts';
import { say } from '../platform/texts/localized.ts';
import { containing, fetchPage, mapPage, matching, type Page } from './paging.ts';
import { courseFullName, lessonFullName, shown } from './wording.ts';

type Named = Awaited<ReturnType<ReturnType<typeof selectNamed>['execute']>>[number];

export async function viewArrangementPage(
  ctx: ParentContext,
  request: Parsed<'POST /arrangement/list'>,
): Promise<Page<Arrangement>> {
  const { parentId, teacherId, courseId, status, cancelReason, studentId, enrollmentId } = request.filters ?? {};
  const query = selectNamed(ctx)
    .where(
      matching({
        'arrangements.parentId': parentId,
        'arrangements.status': status,
        'arrangements.studentId': studentId,
        'courses.id': courseId,
        teacherId,
        cancelReason,
        enrollmentId,
      }),
    )
    .where(containing('students.nickname', request.searcher?.keyword));
  const page = await fetchPage(query, request, {
    columns: { startDateTime: 'arrangements.startsAt', createdDateTime: 'arrangements.createdAt' },
    newestBy: 'startDateTime',
    id: 'arrangements.id',
  });
  return mapPage(page, (row) => present(ctx, row));
}

export async function viewArrangement(ctx: ParentContext, id: string): Promise<Arrangement> {
  return present(ctx, await selectNamed(ctx).where('arrangements.id', '=', id).executeTakeFirstOrThrow(notFound));
}

/** Of any status, earliest first. */
export async function viewArrangementsStartingIn(ctx: ParentContext, span: Span): Promise<Arrangement[]> {
  const rows = await selectNamed(ctx)
    .where('arrangements.startsAt', '>=', span.startsAt)
    .where('arrangements.startsAt', '<', span.endsAt)
    .orderBy('arrangements.startsAt')
    .orderBy('arrangements.id')
    .execute();
  return rows.map((row) => present(ctx, row));
}

function selectNamed(ctx: ParentContext) {
  return ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .innerJoin('series', 'series.id', 'courses.serieId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .where('arrangements.parentId', '=', ctx.viewer.id)
    .selectAll('arrangements')
    .select([
      'teacherId',
      'teachers.nickname as teacherNickname',
      'teachers.avatar as teacherAvatar',
      'classroomUrl',
      'passcode',
    ])
    .select(['students.nickname as studentNickname', 'students.avatar as studentAvatar'])
    .select([
      'courses.id as courseId',
      'courses.name as courseName',
      'courses.type',
      'courses.trial',
      'series.name as serieName',
    ])
    .select([
      sql<boolean>`enrollments.status = 'STARTED' and enrollments.round = arrangements.round and not courses.trial`.as(
        'isCourseRunning',
      ),
      sql<boolean>`arrangements.status = 'CANCELED' and exists (select from arrangements other where other.makes_up_id = arrangements.id)`.as(
        'isMadeUp',
      ),
    ])
    .select(['lessons.number as lessonNumber', 'lessons.name as lessonName']);
}

function present(ctx: ParentContext, row: Named): Arrangement {
  const { language } = ctx.viewer;
  const isBooked = row.status === 'BOOKED';
  return {
    id: row.id,
    status: row.status,
    cancelReason: row.cancelReason,
    startDateTime: shown(ctx, row.startsAt),
    endTime: shown(ctx, row.endsAt),
    freeCancelUntil: shown(ctx, before(row.startsAt, ctx.settings.noticeHours * HOUR)),
    courseLessonDuration: (row.endsAt.getTime() - row.startsAt.getTime()) / MINUTE,
    enrollmentId: row.enrollmentId,
    studentId: row.studentId,
    studentNickname: row.studentNickname,
    studentAvatar: row.studentAvatar,
    teacherId: row.teacherId,
    teacherNickname: row.teacherNickname,
    teacherAvatar: row.teacherAvatar,
    courseId: row.courseId,
    courseName: say(row.courseName, language),
    courseFullName: courseFullName(row, language),
    lessonFullName: lessonFullName(row, language),
    courseType: row.type,
    trial: row.trial,
    classroomUrl: isBooked ? row.classroomUrl : null,
    passcode: isBooked ? row.passcode : null,
    password: isBooked ? row.passcode : null,
    cost: fromHundredths(row.cost),
    charged: row.charged,
    disputed: row.disputed,
    movable: !whyNotMovable(ctx, row),
    moved: row.moved,
    substitute: (row.occurrenceTeacherId ?? row.teacherId) !== row.teacherId,
    star: row.star,
    remark: row.remark,
    recordings: row.recordings,
    reviewed: row.rank !== null,
    rank: row.rank,
    feedback: row.feedback,
  };
}
