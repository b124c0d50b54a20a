import { sql } from 'kysely';
import type { GroupDetail, ListedGroup } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { whyNotJoinable } from '../../modules/groups/edit-groups.ts';
import { keyOf } from '../../modules/slots/week.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { first, Refusal } from '../../platform/refusal.ts';
import { explain } from '../../platform/texts/refusals.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { matching } from '../paging.ts';
import { courseFullName, lessonFullName, shown } from '../wording.ts';
import { FAMILY_NAME } from './family-name.ts';

export async function viewGroupList(ctx: StaffContext, id?: string): Promise<ListedGroup[]> {
  const { language } = ctx.viewer;
  const groups = await ctx.db
    .selectFrom('groups')
    .innerJoin('teachers', 'teachers.id', 'groups.teacherId')
    .innerJoin('courses', 'courses.id', 'groups.courseId')
    .innerJoin('series', 'series.id', 'courses.serieId')
    .select(['groups.id', 'courseId', 'teacherId', 'firstDate', 'seats', 'endedAt', 'zoneId', 'ready', 'available'])
    .select([
      'nickname as teacherNickname',
      sql<Date | null>`(select min(starts_at) from meetings
        where group_id = groups.id and live and starts_at >= times_from and times_from > ${ctx.now})`.as('changesAt'),
      'courses.name as courseName',
      'series.name as serieName',
      sql<number[]>`array(select slot::int from weekly_times where group_id = groups.id order by slot)`.as('slots'),
      sql<number>`(select count(*) from group_seats where group_id = groups.id)`.as('taken'),
      sql<Date | null>`(select min(starts_at) from meetings
        where group_id = groups.id and live and starts_at > ${ctx.now})`.as('nextMeeting'),
    ])
    .where(matching({ 'groups.id': id }))
    .orderBy(sql`ended_at desc nulls first, first_date, groups.id`)
    .execute();
  return groups.map(({ courseName, serieName, zoneId, slots, endedAt, nextMeeting, ready, available, ...group }) => ({
    ...group,
    obstacle: explainIfAny(endedAt ? undefined : whyNotJoinable({ ready, available }), language),
    courseName: courseFullName({ courseName, serieName }, language),
    zoneName: cityOf(zoneId, language),
    times: slots.map(keyOf),
    changesAt: shown(ctx, group.changesAt),
    ended: endedAt !== null,
    nextMeeting: shown(ctx, nextMeeting),
  }));
}

export async function viewGroup(ctx: StaffContext, id: string): Promise<GroupDetail> {
  const group = first(await viewGroupList(ctx, id));
  const members = await ctx.db
    .selectFrom('groupSeats')
    .innerJoin('enrollments', 'enrollments.id', 'groupSeats.enrollmentId')
    .innerJoin('students', 'students.id', 'enrollments.studentId')
    .innerJoin('parents', 'parents.id', 'enrollments.parentId')
    .select(['enrollments.id', 'enrollments.parentId as familyId', 'students.nickname', 'enrollments.status'])
    .select(FAMILY_NAME.as('familyName'))
    .where('groupId', '=', id)
    .orderBy('seat')
    .execute();
  const meetings = await ctx.db
    .selectFrom('meetings')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .leftJoin('lessons', 'lessons.id', 'meetings.lessonId')
    .select(['meetings.id', 'startsAt', 'live', 'nickname', 'number as lessonNumber', 'lessons.name as lessonName'])
    .select(
      sql<number>`(select count(*) from arrangements where meeting_id = meetings.id and status <> 'CANCELED')`.as(
        'taken',
      ),
    )
    .where('groupId', '=', id)
    // Leaves out the meetings that a change of times has left without a date.
    .where((eb) => eb('slot', 'is not', null).or('keptPriceFactor', 'is not', null))
    .orderBy('startsAt')
    .execute();
  return {
    ...group,
    members,
    meetings: meetings.map((meeting) => ({
      id: meeting.id,
      startsAt: shown(ctx, meeting.startsAt),
      lessonName: lessonFullName(meeting, ctx.viewer.language),
      teacherNickname: meeting.nickname,
      taken: meeting.taken,
      skipped: !meeting.live,
    })),
  };
}

function explainIfAny(refusal: Refusal | undefined, language: Language): string | null {
  return refusal ? explain(refusal, language) : null;
}
