import { sql } from 'kysely';
import type { TimetableMeeting } from '../../../../contract/api.ts';
import type { ArrangementStatus } from '../../../../contract/enums.ts';
import { whyNotMovable } from '../../../modules/arrangements/moves.ts';
import type { StaffContext } from '../../../modules/staff/staff-sessions.ts';
import type { Span } from '../../../platform/clock.ts';
import { uuids } from '../../../platform/database/compiled-once.ts';
import { say, type Localized } from '../../../platform/texts/localized.ts';
import { shown } from '../../wording.ts';

export interface WeekMeeting extends Span {
  id: string;
  teacherId: string;
  groupId: string | null;
  seats: number;
  live: boolean;
  course: Localized;
  trial: boolean;
  pupils: { id: string; parentId: string; nickname: string; status: ArrangementStatus }[];
}

/**
 * The meetings that start in `span` and are live, or at which the teacher waited for an absent child. Earliest first.
 */
export async function listWeekMeetings(ctx: StaffContext, teacherIds: string[], span: Span): Promise<WeekMeeting[]> {
  // `offset 0` and the subqueries make PostgreSQL work row by row, so that the cost grows with the page and not the
  // school.
  const { rows } = await sql<WeekMeeting>`
    select own.* from unnest(${uuids(teacherIds)}) teacher (id), lateral (
      select meetings.id, teacher_id, group_id, seats, live, starts_at, ends_at, taught.name as course, taught.trial,
        (select coalesce(json_agg(json_build_object('id', id, 'parentId', parent_id, 'status', status,
            'nickname', (select nickname from students where id = student_id)) order by seat), '[]')
          from arrangements where meeting_id = meetings.id
          and (status <> 'CANCELED' or cancel_reason = 'ABSENT_STUDENT' and starts_at <= ${ctx.now})) as pupils
      from meetings, lateral (
        select name, trial from courses where id = coalesce(
          (select course_id from groups where id = group_id),
          (select (select course_id from enrollments where id = enrollment_id)
            from arrangements where meeting_id = meetings.id limit 1))
        offset 0
      ) taught
      where teacher_id = teacher.id and starts_at >= ${span.startsAt} and starts_at < ${span.endsAt} offset 0
    ) own order by starts_at, id`.execute(ctx.db);
  return rows.filter(({ live, pupils }) => live || pupils.length > 0);
}

export function presentMeeting(ctx: StaffContext, meeting: WeekMeeting): TimetableMeeting {
  const { id, startsAt, endsAt, groupId, trial, seats, pupils } = meeting;
  const booked = pupils.find(({ status }) => status === 'BOOKED');
  const lesson = { startsAt, charged: false, isCourseRunning: true, isMadeUp: false };
  const isMovable = booked && !whyNotMovable(ctx, { ...lesson, ...booked, type: groupId ? 'GROUP' : 'VIP' });
  return {
    id,
    startsAt: shown(ctx, startsAt),
    endsAt: shown(ctx, endsAt),
    kind: groupId ? 'GROUP' : trial ? 'TRIAL' : 'ONE_TO_ONE',
    course: say(meeting.course, ctx.viewer.language),
    pupils: pupils.map(({ nickname }) => nickname),
    seats,
    movable: isMovable ? { id: booked.id, familyId: booked.parentId } : null,
    takesSubstitute: (Boolean(booked) || startsAt > ctx.now) && pupils.every(({ status }) => status !== 'FINISHED'),
  };
}
