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

/** All that booking needs to know of a teacher. */
export interface TeacherWeek {
  id: string;
  zoneId: string;
  available: boolean;
  courseIds: string[];
  offered: number[];
  times: HeldTime[];
}

export function selectTeacherWeek(db: Database, teacherId: string) {
  return db
    .selectFrom('teachers')
    .select(['id', 'zoneId', 'available'])
    .select([
      sql<string[]>`to_json(array(select course_id from teacher_courses where teacher_id = teachers.id))`.as(
        'courseIds',
      ),
      sql<number[]>`to_json(array(select slot from offered_slots where teacher_id = teachers.id))`.as('offered'),
      sql<HeldTime[]>`(select coalesce(json_agg(held), '[]') from (
        select slot, duration, enrollment_id as "enrollmentId", group_id as "groupId"
        from weekly_times where teacher_id = teachers.id order by slot
      ) held)`.as('times'),
    ])
    .where('id', '=', teacherId);
}

const selectWeek = compiledOnce(selectTeacherWeek);

export async function getTeacherWeek(ctx: Context, teacherId: string): Promise<TeacherWeek> {
  return first(await selectWeek(ctx.db, teacherId));
}
