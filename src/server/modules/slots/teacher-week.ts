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

/** An entry of a waiting list. */
export interface Waiter {
  id: string;
  enrollmentId: string;
  /** In milliseconds. Null until the place has been offered. */
  offeredUntil: number | null;
}

export type WaiterForTime = Waiter & { slot: number; duration: number };
/** `seat` is the seat that the waiter's offer holds. */
export type WaiterForSeat = Waiter & { seat: number | null };

/** A group that has not ended. */
export interface TeacherGroup {
  id: string;
  courseId: string;
  seats: number;
  /** Includes the seats that offers hold. */
  takenSeats: number[];
  /** The waiters, in the order in which they joined. */
  waitlist: WaiterForSeat[];
  /** The starts of the group's coming meetings, in milliseconds, earliest first. */
  starts: number[];
  /** When the present teacher and times begin, in milliseconds. Earlier meetings are on the former terms. */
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
  /** The waiters for any of the teacher's weekly times, in the order in which they joined. */
  waitlist: WaiterForTime[];
}

const WAITER = sql`entry.id, entry.enrollment_id as "enrollmentId",
  (extract(epoch from offered_until) * 1000)::bigint as "offeredUntil"`;

export function selectTeacherWeeks(db: Database, now: Date) {
  return selectWeeksWithoutGroups(db).select(
    sql<TeacherGroup[]>`(select coalesce(json_agg(running), '[]') from (
      select id, course_id as "courseId", seats, (extract(epoch from times_from) * 1000)::bigint as "timesFrom",
        array(select seat from group_seats where group_id = groups.id) as "takenSeats",
        (select coalesce(json_agg(waiter), '[]') from (
          select ${WAITER}, (select seat from group_seats where waitlist_entry_id = entry.id) as seat
          from waitlist_entries entry where group_id = groups.id order by number, id
        ) waiter) as waitlist,
        array(select (extract(epoch from starts_at) * 1000)::bigint from meetings
          where group_id = groups.id and live and starts_at >= ${now} order by starts_at) as starts
      from groups where teacher_id = teachers.id and ended_at is null order by first_date, id
    ) running)`.as('groups'),
  );
}

/** The groups' weekly times are still among `times`. */
export function selectWeeksWithoutGroups(db: Database) {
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
      sql<WaiterForTime[]>`(select coalesce(json_agg(waiter), '[]') from (
        select ${WAITER}, slot, (select lesson_duration from courses
          where id = (select course_id from enrollments where id = enrollment_id)) as duration
        from waitlist_entries entry where teacher_id = teachers.id order by number, id
      ) waiter)`.as('waitlist'),
    ]);
}

const selectWeek = compiledOnce((db, id: string, now: Date) => selectTeacherWeeks(db, now).where('id', '=', id));

export async function getTeacherWeek(ctx: Context, teacherId: string): Promise<TeacherWeek> {
  return first(await selectWeek(ctx.db, teacherId, ctx.now));
}
