// What the teacher's form needs beyond the meeting as it is listed.
import { sql } from 'kysely';
import type { CourseToRecommend, Meeting, MeetingInFull, SkillToRate } from '../../../contract/api.ts';
import { getArrangement } from '../../modules/arrangements/arrangements.ts';
import {
  findRecommendedCourseId,
  listRatings,
  selectRecommendable,
  type Rating,
} from '../../modules/reports/assessments.ts';
import { listSkills } from '../../modules/reports/skills.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { before, WEEK } from '../../platform/clock.ts';
import { say } from '../../platform/texts/localized.ts';

export async function withReportForm(ctx: StaffContext, meeting: Meeting): Promise<MeetingInFull> {
  const pupils: MeetingInFull['pupils'] = [];
  for (const pupil of meeting.pupils)
    pupils.push({
      ...pupil,
      skills: await viewSkillsToRate(ctx, pupil.arrangementId),
      recommendedCourseId: meeting.isTrial ? await findRecommendedCourseId(ctx, pupil.arrangementId) : null,
    });
  return { ...meeting, pupils, coursesToRecommend: meeting.isTrial ? await viewCourses(ctx, meeting.teacherId) : [] };
}

/** The course's skills, and any other that this report has rated. A rated skill keeps the words that it had then. */
async function viewSkillsToRate(ctx: StaffContext, arrangementId: string): Promise<SkillToRate[]> {
  const { enrollmentId, status, startsAt, endsAt } = await getArrangement(ctx, arrangementId);
  const { courseId } = await ctx.db
    .selectFrom('enrollments')
    .select('courseId')
    .where('id', '=', enrollmentId)
    .executeTakeFirstOrThrow();
  const current = await listSkills(ctx, courseId);
  const rated = await listRatings(ctx, [arrangementId]);
  // Another teacher's ratings, like her comment, are shown only while the child has a lesson booked with the viewer.
  const isBooked = status === 'BOOKED' && endsAt > before(ctx.now, WEEK);
  const last = isBooked && current.length > 0 ? await listLastRatings(ctx, enrollmentId, startsAt) : [];

  const dropped = rated.filter(({ id }) => !current.some((skill) => skill.id === id));
  return [...current, ...dropped].map((skill) => {
    const rating = rated.find(({ id }) => id === skill.id);
    const { name, low, middle, high } = rating ?? skill;
    return {
      id: skill.id,
      name: say(name, ctx.viewer.language),
      levels: [low, middle, high].map((words) => say(words, ctx.viewer.language)),
      level: rating?.level ?? null,
      lastLevel: last.find(({ id }) => id === skill.id)?.level ?? null,
    };
  });
}

async function listLastRatings(ctx: StaffContext, enrollmentId: string, until: Date): Promise<Rating[]> {
  const last = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('skillRatings', 'skillRatings.arrangementId', 'arrangements.id')
    .select('id')
    .where('enrollmentId', '=', enrollmentId)
    .where('startsAt', '<', until)
    .orderBy('startsAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last ? listRatings(ctx, [last.id]) : [];
}

async function viewCourses(ctx: StaffContext, teacherId: string): Promise<CourseToRecommend[]> {
  const courses = await selectRecommendable(ctx)
    .select(
      sql<boolean>`case courses.type
        when 'GROUP' then courses.id in (select course_id from groups where teacher_id = ${teacherId} and ended_at is null)
        else courses.id in (select course_id from teacher_courses where teacher_id = ${teacherId}) end`.as('isOwn'),
    )
    .orderBy('series.position')
    .orderBy('courses.position')
    .orderBy('courses.id')
    .execute();
  return courses.map(({ id, name, isOwn }) => ({ id, name: say(name, ctx.viewer.language), isOwn }));
}
