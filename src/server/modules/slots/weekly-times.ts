import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import { compiledOnce, uuids } from '../../platform/database/compiled-once.ts';
import type { Database, NewRow, Row } from '../../platform/database/database.ts';
import type { FormerTerm } from './terms.ts';
import { SLOTS_PER_WEEK, slotsCovered, type Recurrence } from './week.ts';

/** A time at which a child meets each week: the enrollment's own, or its group's. */
export interface WeeklyTime extends Recurrence {
  id: string;
  enrollmentId: string;
  studentId: string;
  parentId: string;
  trial: boolean;
  groupId: string | null;
  /** In a group, the child's seat and the group's number of seats. */
  seat: number | null;
  seats: number | null;
  teacherId: string;
  teacherNickname: string;
  priceFactor: number;
  startsFrom: Date | null;
  heldUntil: Date | null;
  /** After a handover, the teachers who still have its earlier dates, earliest first. */
  former: FormerTerm[];
}

export function selectWeeklyTimesOfAll(db: Database) {
  return db
    .selectFrom('enrollments')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .leftJoin('groupSeats', 'groupSeats.enrollmentId', 'enrollments.id')
    .innerJoin('weeklyTimes', (join) =>
      join.on(
        sql<boolean>`weekly_times.enrollment_id = enrollments.id or weekly_times.group_id = group_seats.group_id`,
      ),
    )
    .innerJoin('teachers', 'teachers.id', 'weeklyTimes.teacherId')
    .select(['weeklyTimes.id', 'weeklyTimes.groupId', 'slot', 'duration', 'enrollments.id as enrollmentId', 'trial'])
    .select(['studentId', 'enrollments.parentId', 'seat', 'seats'])
    .select(['teacherId', 'teachers.nickname as teacherNickname', 'zoneId', 'rate as priceFactor'])
    .select(
      sql<FormerTerm[]>`(select coalesce(json_agg(term order by until), '[]') from (
        select teacher_id as "teacherId", slot, zone_id as "zoneId", rate as "priceFactor",
          (extract(epoch from ends_at) * 1000)::bigint as until
        from former_terms join teachers on teachers.id = teacher_id where weekly_time_id = weekly_times.id
      ) term)`.as('former'),
    )
    .select(({ fn }) => [
      fn.coalesce('weeklyTimes.startsFrom', 'groupSeats.startsFrom').as('startsFrom'),
      fn.coalesce('weeklyTimes.heldUntil', 'groupSeats.heldUntil').as('heldUntil'),
    ]);
}

export function selectWeeklyTimes(db: Database, parentId: string) {
  return selectWeeklyTimesOfAll(db).where('enrollments.parentId', '=', parentId);
}

const selectOfFamily = compiledOnce(selectWeeklyTimes);

export function listWeeklyTimes(ctx: Context, parentId: string): Promise<WeeklyTime[]> {
  return selectOfFamily(ctx.db, parentId);
}

/** A weekly time as one teacher has it: from `takenOverAt` and up to `handedOverAt`, if there is a handover. */
export type TeacherTime = Row<'weeklyTimes'> & { takenOverAt: Date | null; handedOverAt: Date | null };

export function listTimesOfTeacher(ctx: Context, teacherId: string): Promise<TeacherTime[]> {
  return listTimesOfTeachers(ctx, [teacherId]);
}

export async function listTimesOfTeachers(ctx: Context, teacherIds: string[]): Promise<TeacherTime[]> {
  const { rows } = await sql<TeacherTime>`
    select id, term.teacher_id, term.slot, duration, enrollment_id, group_id, starts_from, held_until, claim_hold,
      term.ends_at as handed_over_at,
      (select max(ends_at) from former_terms
        where weekly_time_id = id and ends_at < coalesce(term.ends_at, 'infinity')) as taken_over_at
    from (
      select id, teacher_id, slot, null::timestamptz as ends_at from weekly_times
      union all select weekly_time_id, teacher_id, slot, ends_at from former_terms
    ) term join weekly_times using (id)
    where term.teacher_id = any(${uuids(teacherIds)}) order by term.slot`.execute(ctx.db);
  return rows;
}

const insertWithHolds = compiledOnce(
  (db, slots: number[], ...values: (string | number | Date | null | undefined)[]) => ({
    compile: () =>
      sql`
      with booked as (
        insert into weekly_times (teacher_id, slot, duration, enrollment_id, group_id, starts_from, held_until)
        values (${sql.join(values)}) returning id, teacher_id
      )
      insert into slot_holds (teacher_id, slot, weekly_time_id)
      select teacher_id, unnest((select ${slots}::integer[])), id from booked`.compile(db),
  }),
);

/** The constraint that a slot has one holder refuses a second booking, so nothing is checked here. */
export async function bookWeeklyTime(ctx: Context, time: Omit<NewRow<'weeklyTimes'>, 'id'>): Promise<void> {
  const { teacherId, slot, duration, enrollmentId, groupId, startsFrom, heldUntil } = time;
  const slots = slotsCovered(slot, duration);
  await insertWithHolds(ctx.db, slots, teacherId, slot, duration, enrollmentId, groupId, startsFrom, heldUntil);
}

/** Moves a teacher's weekly times by `steps` half hours, which may be negative. */
export async function rotateWeeklyTimes(ctx: Context, teacherId: string, steps: number): Promise<void> {
  for (const table of ['weeklyTimes', 'formerTerms'] as const)
    await ctx.db
      .updateTable(table)
      .set({ slot: sql`(slot + ${steps + SLOTS_PER_WEEK}) % 336` })
      .where('teacherId', '=', teacherId)
      .execute();
  // The holds are deleted first, since one would collide with its neighbour halfway.
  const holds = await ctx.db.deleteFrom('slotHolds').where('teacherId', '=', teacherId).returningAll().execute();
  await insertAll(
    ctx.db,
    'slotHolds',
    holds.map((hold) => ({ ...hold, slot: (hold.slot + steps + SLOTS_PER_WEEK) % SLOTS_PER_WEEK })),
  );
}

export async function releaseGroupTimes(ctx: Context, groupId: string): Promise<void> {
  await ctx.db.deleteFrom('weeklyTimes').where('groupId', '=', groupId).execute();
}

export async function listFamiliesWithLapsedHolds(ctx: Context): Promise<string[]> {
  const times = ctx.db.selectFrom('weeklyTimes').select('enrollmentId').where('heldUntil', '<=', ctx.now);
  const seats = ctx.db.selectFrom('groupSeats').select('enrollmentId').where('heldUntil', '<=', ctx.now);
  const rows = await ctx.db
    .selectFrom('enrollments')
    .select('parentId')
    .distinct()
    .where('id', 'in', times.union(seats))
    .execute();
  return rows.map(({ parentId }) => parentId);
}
