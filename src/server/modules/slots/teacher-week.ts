import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';
import type { Database } from '../../platform/database/database.ts';
import { first } from '../../platform/refusal.ts';

export interface HeldTime {
  slot: number;
  duration: number;
  enrollmentId: string | null;
  groupId: string | null;
}

/** A group that has not ended. */
export interface TeacherGroup {
  id: string;
  courseId: string;
  seats: number;
  takenSeats: number[];
  /** Of its meetings to come, in milliseconds, earliest first. */
  starts: number[];
  /** In milliseconds. Earlier meetings are on the teacher or times that it had before. */
  timesFrom: number | null;
}

/** All that booking needs to know of a teacher. */
export interface TeacherWeek {
  id: string;
  nickname: string;
  zoneId: string;
  priceFactor: number;
  available: boolean;
  archived: boolean;
  courseIds: string[];
  offered: number[];
  times: HeldTime[];
  groups: TeacherGroup[];
}

export function selectTeacherWeeks(db: Database, now: Date) {
  return db
    .selectFrom('teachers')
    .select(['id', 'nickname', 'zoneId', 'rate as priceFactor', 'available', 'archived'])
    .select([
      sql<string[]>`to_json(array(select course_id from teacher_courses where teacher_id = teachers.id))`.as(
        'courseIds',
      ),
      sql<number[]>`to_json(array(select slot from offered_slots where teacher_id = teachers.id order by slot))`.as(
        'offered',
      ),
      sql<HeldTime[]>`(select coalesce(json_agg(held), '[]') from (
        select slot, duration, enrollment_id as "enrollmentId", group_id as "groupId"
        from weekly_times where teacher_id = teachers.id
        union all select term.slot, duration, enrollment_id, group_id
        from former_terms term join weekly_times on weekly_times.id = weekly_time_id where term.teacher_id = teachers.id
        order by slot
      ) held)`.as('times'),
      sql<TeacherGroup[]>`(select coalesce(json_agg(running), '[]') from (
        select id, course_id as "courseId", seats, (extract(epoch from times_from) * 1000)::bigint as "timesFrom",
          array(select seat from group_seats where group_id = groups.id) as "takenSeats",
          array(select (extract(epoch from starts_at) * 1000)::bigint from meetings
            where group_id = groups.id and live and starts_at >= ${now} order by starts_at) as starts
        from groups where teacher_id = teachers.id and ended_at is null order by first_date, id
      ) running)`.as('groups'),
    ]);
}

const selectWeek = compiledOnce((db, id: string, now: Date) => selectTeacherWeeks(db, now).where('id', '=', id));

export async function getTeacherWeek(ctx: Context, teacherId: string): Promise<TeacherWeek> {
  return first(await selectWeek(ctx.db, teacherId, ctx.now));
}
