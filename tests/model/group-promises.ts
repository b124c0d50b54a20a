// What must hold of groups after every step, with none of the planner's code.
import { sql } from 'kysely';
import { datesOf } from '../support/weekly-dates.ts';
import type { World } from './world.ts';

export async function groupFaults({ school: { db }, now }: World): Promise<string[]> {
  const [{ rows }, coming] = await Promise.all([
    sql<{ fault: string }>`
      select 'a group does not give each lesson once: ' || id as fault from groups where ended_at is null
        and array(select lesson_id from meetings where group_id = groups.id and live order by lesson_id)
          <> array(select id from lessons where course_id = groups.course_id order by id)
      union all
      select 'a child who was moved repeats a lesson: ' || again.id from group_seats seat
      join meetings on meetings.group_id = seat.group_id
      join arrangements again on again.meeting_id = meetings.id and again.enrollment_id = seat.enrollment_id
      join arrangements had on had.id <> again.id
        and (had.enrollment_id, had.round, had.lesson_id) = (again.enrollment_id, again.round, again.lesson_id)
      where transferred and had.status <> 'CANCELED' and again.status = 'BOOKED'
        and again.starts_at >= ${now}::timestamptz + interval '12 hours'`.execute(db),
    db
      .selectFrom('meetings')
      .innerJoin('groups', 'groups.id', 'groupId')
      .innerJoin('teachers', 'teachers.id', 'groups.teacherId')
      .select(['meetings.id', 'startsAt', 'zoneId'])
      .select(sql<number[]>`array(select slot::int from weekly_times where group_id = groups.id)`.as('slots'))
      .where(sql<boolean>`live and starts_at > ${now} and starts_at >= coalesce(times_from, '-infinity')`)
      .execute(),
  ]);
  const astray = coming.filter(
    ({ startsAt, zoneId, slots }) =>
      !slots.some((slot) =>
        [...datesOf({ slot, duration: 0 }, zoneId, startsAt)].some((date) => +date.startsAt === +startsAt),
      ),
  );
  return [...rows.map(({ fault }) => fault), ...astray.map(({ id }) => `a group meets at none of its times: ${id}`)];
}
