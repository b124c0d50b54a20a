// A child's lessons as a paired device may see them: nothing of cost, charges or reviews.
import type { Arrangement, LearnerLesson, NextLesson, Output } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { CLOSES_AFTER, OPENS_BEFORE } from '../../modules/classroom/venue.ts';
import { isTeacherIn } from '../../modules/classroom/visits.ts';
import { listMeetingSlides } from '../../modules/slides/slides.ts';
import { getStudent } from '../../modules/students/students.ts';
import { before, DAY } from '../../platform/clock.ts';
import { say } from '../../platform/texts/localized.ts';
import { dateAt, instantAt, midnightOf } from '../../platform/zones.ts';
import { viewArrangement, viewArrangementsStartingIn } from '../timetable/arrangements.ts';
import { shown } from '../wording.ts';

export async function viewLearnerHome(ctx: ParentContext, studentId: string): Promise<Output<'GET /learn/home'>> {
  const { id, zoneId } = ctx.viewer;
  await getStudent(ctx, id, studentId);
  const today = midnightOf(dateAt(ctx.now, zoneId));
  const week = { startsAt: instantAt(today, zoneId), endsAt: instantAt(today + 7 * DAY, zoneId) };
  return {
    now: shown(ctx, ctx.now),
    next: await viewNext(ctx, studentId),
    week: (await viewArrangementsStartingIn(ctx, week))
      .filter((lesson) => lesson.studentId === studentId && lesson.status !== 'CANCELED')
      .map(present),
  };
}

async function viewNext(ctx: ParentContext, studentId: string): Promise<NextLesson | null> {
  const [first, second] = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .select(['arrangements.id', 'meetingId', 'startsAt', 'endsAt', 'cover', 'lessons.name'])
    .where('arrangements.parentId', '=', ctx.viewer.id)
    .where('arrangements.studentId', '=', studentId)
    .where('arrangements.status', '=', 'BOOKED')
    .where('endsAt', '>', before(ctx.now, CLOSES_AFTER))
    .orderBy('startsAt')
    .limit(2)
    .execute();
  if (!first) return null;
  // A lesson that is over stays open in case it runs late, unless the next one has opened.
  const row = second && first.endsAt <= ctx.now && before(second.startsAt, OPENS_BEFORE) <= ctx.now ? second : first;

  const lesson = await viewArrangement(ctx, row.id);
  const opensAt = before(row.startsAt, OPENS_BEFORE);
  const isOpen = opensAt <= ctx.now;
  const [slide] = await listMeetingSlides(ctx, row.meetingId);
  return {
    ...present(lesson),
    title: row.name ? say(row.name, ctx.viewer.language) : lesson.courseName,
    cover: row.cover,
    slideUrl: slide?.url ?? null,
    opensDateTime: shown(ctx, opensAt),
    open: isOpen,
    classroom: lesson.classroom,
    teacherWaiting: isOpen && (await isTeacherIn(ctx, row.meetingId)),
    classroomUrl: isOpen ? lesson.classroomUrl : null,
    passcode: isOpen ? lesson.passcode : null,
  };
}

function present(lesson: Arrangement): LearnerLesson {
  const { id, startDateTime, endTime, courseName, teacherNickname, teacherAvatar } = lesson;
  return { id, startDateTime, endTime, courseName, teacherNickname, teacherAvatar };
}
