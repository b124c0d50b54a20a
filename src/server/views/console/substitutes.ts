import { sql } from 'kysely';
import type { Output } from '../../../contract/api.ts';
import { getMeeting, listMeetingsOfTeachers } from '../../modules/arrangements/meetings.ts';
import { listOfferedSlots } from '../../modules/slots/offered-slots.ts';
import { listTimeOff } from '../../modules/teachers/time-off.ts';
import { overlap } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { viewOwnTime } from './own-time.ts';

type Substitutes = Output<'GET /console/meeting/substitutes'>;

export async function viewSubstitutes(ctx: Context, meetingId: string): Promise<Substitutes> {
  const meeting = await getMeeting(ctx, meetingId);
  const { startsAt, endsAt, lessonId } = meeting;
  const teachers = await ctx.db
    .selectFrom('teachers')
    .select(['id', 'nickname', 'zoneId'])
    .select(
      sql<boolean>`exists (
        select from teacher_courses join lessons using (course_id) where teacher_id = teachers.id
        and lessons.id = coalesce(${lessonId}, (select lesson_id from arrangements where meeting_id = ${meetingId} limit 1))
      )`.as('teachesCourse'),
    )
    .where('archived', '=', false)
    .where('id', '<>', meeting.teacherId)
    .orderBy('nickname')
    .execute();
  const ids = teachers.map(({ id }) => id);
  const busy = [
    ...(await listMeetingsOfTeachers(ctx, ids, startsAt, endsAt)),
    ...(await listTimeOff(ctx, ids, startsAt)),
  ];

  const free: Substitutes = [];
  for (const { id, nickname, zoneId, teachesCourse } of teachers) {
    if (busy.some((span) => (span.teacherId ?? id) === id && overlap(span, meeting))) continue;
    const offered = [...(await listOfferedSlots(ctx, id))];
    free.push({ id, nickname, teachesCourse, ...viewOwnTime({ zoneId, offered }, meeting) });
  }
  return free.sort(
    (a, b) => Number(b.teachesCourse) - Number(a.teachesCourse) || Number(b.offersTime) - Number(a.offersTime),
  );
}
