import { sql } from 'kysely';
import type { Parsed, Timetable, TimetableTeacher } from '../../../../contract/api.ts';
import { SLOT_MINUTES } from '../../../../contract/field-rules.ts';
import type { StaffContext } from '../../../modules/staff/staff-sessions.ts';
import { getTeacher } from '../../../modules/teachers/teachers.ts';
import { listTimeOff } from '../../../modules/teachers/time-off.ts';
import { halfHoursOf, listHalfHours, type HalfHour } from '../../../planner/half-hours.ts';
import { readTeacherDates } from '../../../planner/teacher-dates.ts';
import { after, before, DAY, WEEK, type Span } from '../../../platform/clock.ts';
import { uuids } from '../../../platform/database/compiled-once.ts';
import { groupBy } from '../../../platform/group-by.ts';
import { say, type Localized } from '../../../platform/texts/localized.ts';
import { cityOf } from '../../../platform/zone-names.ts';
import { dateAt, dateOf, instantAt, midnightOf, mondayOf, transitionsBetween } from '../../../platform/zones.ts';
import { shown } from '../../wording.ts';
import { listWeekMeetings, presentMeeting, type WeekMeeting } from './meetings.ts';

/** A page's work is bounded by its teachers' weeks, however large the school grows. */
const TEACHERS_PER_PAGE = 20;

export async function viewTimetable(ctx: StaffContext, request: Parsed<'GET /console/timetable'>): Promise<Timetable> {
  const { zoneId, language } = ctx.viewer;
  const monday = mondayOf(midnightOf(request.date ?? dateAt(ctx.now, zoneId)));
  const week = { startsAt: instantAt(monday, zoneId), endsAt: instantAt(monday + WEEK, zoneId) };
  const { ids, pages } = request.teacherId
    ? { ids: [(await getTeacher(ctx, request.teacherId)).id], pages: 1 }
    : await pageOfTeachers(ctx, week, request.page);
  const [clockChange] = transitionsBetween(zoneId, week.startsAt, before(week.endsAt, 1));
  return {
    dates: Array.from({ length: 7 }, (_, day) => dateOf(monday + day * DAY)),
    zoneName: cityOf(zoneId, language),
    clockChange: clockChange ? shown(ctx, new Date(clockChange)) : null,
    teachers: await viewTeachers(ctx, ids, week),
    pages,
  };
}

async function pageOfTeachers(ctx: StaffContext, week: Span, page = 1): Promise<{ ids: string[]; pages: number }> {
  const teachers = await ctx.db
    .selectFrom('teachers')
    .select('id')
    .where(
      sql<boolean>`not archived or (select true from meetings where teacher_id = teachers.id and live
        and starts_at >= ${week.startsAt} and starts_at < ${week.endsAt} limit 1)`,
    )
    .orderBy('nickname')
    .orderBy('id')
    .execute();
  const pages = Math.max(1, Math.ceil(teachers.length / TEACHERS_PER_PAGE));
  const skipped = (Math.min(page, pages) - 1) * TEACHERS_PER_PAGE;
  return { ids: teachers.slice(skipped, skipped + TEACHERS_PER_PAGE).map(({ id }) => id), pages };
}

async function viewTeachers(ctx: StaffContext, ids: string[], week: Span): Promise<TimetableTeacher[]> {
  // A lesson may run over either end of the week.
  const around = { startsAt: before(week.startsAt, DAY), endsAt: after(week.endsAt, DAY) };
  const meetings = groupBy(await listWeekMeetings(ctx, ids, around), ({ teacherId }) => teacherId);
  const school = { meetings, timeOff: await listTimeOff(ctx, ids, week.startsAt) };
  const teachers = (await readTeacherDates(ctx, ids, week)).map((teacher) => ({
    ...teacher,
    halfHours: listHalfHours(ctx, teacher, school, week),
  }));
  const holders = await nameHolders(
    ctx,
    teachers.flatMap(({ halfHours }) => halfHours.flatMap((time) => holderIdOf(time) ?? [])),
  );

  return teachers.map(({ id, nickname, halfHours }) => {
    const own = (meetings.get(id) ?? []).filter(({ startsAt }) => startsAt >= week.startsAt && startsAt < week.endsAt);
    return {
      id,
      nickname,
      hours: countHours(own, halfHours),
      meetings: own.map((meeting) => presentMeeting(ctx, meeting)),
      times: halfHours.map((time) => ({
        startsAt: shown(ctx, time.startsAt),
        state: time.state,
        holder: holders.get(holderIdOf(time)) ?? null,
      })),
    };
  });
}

/** A lesson takes whole slots. A group's meeting that nobody has joined counts as held, not as filled. */
function countHours(meetings: WeekMeeting[], halfHours: HalfHour[]): TimetableTeacher['hours'] {
  const hours = ({ length }: Span[]): number => (length * SLOT_MINUTES) / 60;
  const inState = (wanted: HalfHour['state']): number => hours(halfHours.filter(({ state }) => state === wanted));
  const filled = hours(meetings.filter(({ pupils }) => pupils.length > 0).flatMap(halfHoursOf));
  const held = inState('HELD') + hours(meetings.flatMap(halfHoursOf)) - filled;
  const open = inState('OPEN');
  return { offered: filled + held + open + inState('FREE'), filled, held, open };
}

function holderIdOf({ holder }: HalfHour): string | undefined {
  return holder?.enrollmentId ?? holder?.groupId ?? undefined;
}

/** Names each holder: an enrollment by its child, and a group by its course. */
async function nameHolders(ctx: StaffContext, ids: string[]): Promise<Map<string | undefined, string>> {
  const { rows } = await sql<{ id: string; child: string | null; course: Localized | null }>`
    select id,
      (select (select nickname from students where id = student_id) from enrollments where id = holder.id) as child,
      (select (select name from courses where id = course_id) from groups where id = holder.id) as course
    from unnest(${uuids([...new Set(ids)])}) holder (id)`.execute(ctx.db);
  return new Map(rows.map(({ id, child, course }) => [id, course ? say(course, ctx.viewer.language) : (child ?? '')]));
}
