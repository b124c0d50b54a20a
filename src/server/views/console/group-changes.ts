import type { GroupChangePreview, GroupMovePreview, GroupNews, Output } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { listGroupMeetings, type MeetingRow } from '../../modules/arrangements/meetings.ts';
import { listLessons } from '../../modules/catalog/catalog.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { getEnrollment } from '../../modules/enrollments/enrollments.ts';
import { nextWeek } from '../../modules/enrollments/timing.ts';
import { listGroupsOfCourse } from '../../modules/groups/edit-groups.ts';
import { getTeacherWeek } from '../../modules/slots/teacher-week.ts';
import { firstOccurrence } from '../../modules/slots/week.ts';
import { listWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import { isAwayFrom, listTimeOff, type TimeOffRow } from '../../modules/teachers/time-off.ts';
import { effectOf, NO_EFFECT } from '../../planner/effect.ts';
import { enrollmentOf } from '../../planner/family.ts';
import type { GroupPlan } from '../../planner/group-change.ts';
import { seatsOpenTo } from '../../planner/held-places.ts';
import type { Plan } from '../../planner/plan.ts';
import { byStart, latest } from '../../platform/clock.ts';
import type { GroupFacts } from '../../platform/database/tables/notices.ts';
import { formatInstant } from '../../platform/zones.ts';
import { nameEnrollments, nameTeachers } from '../timetable/enrollment-names.ts';
import { viewPreview } from '../timetable/preview.ts';
import { lessonFullName, shown } from '../wording.ts';
import { viewOwnTime } from './own-time.ts';

export async function viewGroupChange(ctx: ParentContext, plan: GroupPlan | undefined): Promise<GroupChangePreview> {
  if (!plan) return { ...(await viewPreview(ctx, NO_EFFECT)), dates: [], ownTimes: [], children: [] };
  const { draft, dates, members, families, timesFrom } = plan;
  const [teachers, namesOf] = [await nameTeachers(ctx, dates), await nameEnrollments(ctx, members)];
  const timeOff = await listTimeOff(ctx, [...teachers.keys()], timesFrom);
  const zoneOf = (parentId: string): string =>
    families.find(({ parent }) => parent.id === parentId)?.parent.zoneId ?? ctx.viewer.zoneId;

  return {
    ...(await viewPreview(ctx, plan.effect, plan.planId)),
    needsConfirmation: true,
    // The group's members keep their seats.
    othersWait: undefined,
    dates: dates.map((meeting) => ({
      startDateTime: shown(ctx, meeting.startsAt),
      fromDateTime: shown(ctx, draft.stored.get(meeting.id)?.startsAt),
      teacherNickname: teachers.get(meeting.teacherId) ?? '',
      keepsTeacher: meeting.teacherId !== draft.teacher.id,
      skipped: whySkipped(meeting, timeOff),
    })),
    ownTimes: draft.times
      .map((time) => firstOccurrence(time, plan.firstStart))
      .sort(byStart)
      .map((first) => viewOwnTime(draft.teacher, first)),
    children: members.map(({ enrollmentId, parentId, facts, misses }) => ({
      enrollmentId,
      studentNickname: namesOf(enrollmentId).studentNickname,
      ...viewNews(facts, zoneOf(parentId)),
      misses: misses.map(({ startsAt, reason }) => ({ startDateTime: shown(ctx, startsAt), reason })),
    })),
  };
}

export async function viewGroupMove(ctx: ParentContext, plan: Plan, missedIds: string[]): Promise<GroupMovePreview> {
  const notice = plan.after.notices.find(({ kind }) => kind === 'GROUP_CHANGE');
  const lessons = notice?.enrollmentId
    ? await listLessons(ctx, enrollmentOf(plan.after, notice.enrollmentId).courseId)
    : [];
  return {
    ...(await viewPreview(ctx, effectOf(plan))),
    ...viewNews(notice?.facts?.group, ctx.viewer.zoneId),
    firstLessonDateTime: shown(ctx, notice?.happensAt),
    missedLessons: lessons.filter(({ id }) => missedIds.includes(id)).map((lesson) => nameLesson(ctx, lesson)),
  };
}

export async function viewGroupsToMoveTo(
  ctx: ParentContext,
  enrollmentId: string,
): Promise<Output<'GET /console/family/groups'>> {
  const { courseId, lessonDuration: duration } = await getEnrollment(ctx, ctx.viewer.id, enrollmentId);
  const own = (await listWeeklyTimes(ctx, ctx.viewer.id)).find((time) => time.enrollmentId === enrollmentId);
  const lessons = await listLessons(ctx, courseId);
  const from = nextWeek(ctx, ctx.viewer.zoneId);
  const groups = [];
  for (const { id, teacherId, timesFrom } of await listGroupsOfCourse(ctx, courseId)) {
    const { nickname, zoneId, ...week } = await getTeacherWeek(ctx, teacherId);
    const [next] = await listGroupMeetings(ctx, id, from);
    const lesson = lessons.find((each) => each.id === next?.lessonId);
    const times = week.times
      .filter(({ groupId }) => groupId === id)
      .map(({ slot }) => firstOccurrence({ slot, duration, zoneId }, latest(from, timesFrom ?? from)))
      .sort(byStart);
    groups.push({
      id,
      teacherNickname: nickname,
      times: times.map(({ startsAt }) => shown(ctx, startsAt)),
      seatsLeft: week.groups.flatMap((group) => (group.id === id ? seatsOpenTo(group, enrollmentId, ctx.now) : []))
        .length,
      nextLessonName: lesson ? nameLesson(ctx, lesson) : null,
      joined: own?.groupId === id,
    });
  }
  return groups.sort((one, other) => (one.times[0] ?? '').localeCompare(other.times[0] ?? ''));
}

function nameLesson(ctx: ParentContext, { number, name }: Awaited<ReturnType<typeof listLessons>>[number]): string {
  return lessonFullName({ lessonNumber: number, lessonName: name }, ctx.viewer.language);
}

/** A clock change is shown as the family will read it. */
function viewNews(facts: GroupFacts | undefined, zoneId: string): GroupNews {
  const { cost, clockChange } = facts ?? {};
  const onFamilyClock = (instant: string): string => formatInstant(new Date(instant), zoneId);
  return {
    cost: cost ? { from: fromHundredths(cost.from), to: fromHundredths(cost.to) } : null,
    clockChange: clockChange ? { from: onFamilyClock(clockChange.from), to: onFamilyClock(clockChange.to) } : null,
  };
}

function whySkipped(meeting: MeetingRow, timeOff: TimeOffRow[]): GroupChangePreview['dates'][number]['skipped'] {
  if (meeting.live) return null;
  if (meeting.calledOff) return 'CALLED_OFF';
  const absences = timeOff.filter((off) => isAwayFrom(off, meeting));
  if (absences.some(({ teacherId }) => !teacherId)) return 'SCHOOL_CLOSED';
  return absences.length > 0 ? 'TEACHER_AWAY' : 'TEACHER_BUSY';
}
