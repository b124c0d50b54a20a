import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import type { Tenure } from '../enrollments/timing.ts';
import { SLOTS_PER_WEEK, slotsCovered, type Recurrence } from './week.ts';

/** A time at which a child meets each week: the enrollment's own, or its group's. */
export interface WeeklyTime extends Recurrence {
  id: string;
  enrollmentId: string;
  groupId: string | null;
  teacherId: string;
  teacherNickname: string;
  rate: number;
  startsFrom: Date | null;
  heldUntil: Date | null;
}

export function listWeeklyTimes(ctx: Context, parentId: string): Promise<WeeklyTime[]> {
  const enrollments = ctx.db.selectFrom('enrollments').select('id').where('parentId', '=', parentId);
  const times = ctx.db
    .selectFrom('weeklyTimes')
    .innerJoin('teachers', 'teachers.id', 'weeklyTimes.teacherId')
    .select([
      'weeklyTimes.id',
      'weeklyTimes.groupId',
      'slot',
      'duration',
      'teacherId',
      'nickname as teacherNickname',
      'zoneId',
      'rate',
    ]);
  const own = times
    .select(['enrollmentId', 'startsFrom', 'heldUntil'])
    .where('enrollmentId', 'in', enrollments)
    .$narrowType<{ enrollmentId: string }>();
  const shared = times
    .innerJoin('groupSeats', 'groupSeats.groupId', 'weeklyTimes.groupId')
    .select(['groupSeats.enrollmentId', 'groupSeats.startsFrom', 'groupSeats.heldUntil'])
    .where('groupSeats.enrollmentId', 'in', enrollments);
  return own.unionAll(shared).execute();
}

export function listTimesOfTeacher(ctx: Context, teacherId: string): Promise<Row<'weeklyTimes'>[]> {
  const held = ctx.db.selectFrom('slotHolds').select('weeklyTimeId').where('teacherId', '=', teacherId);
  return ctx.db.selectFrom('weeklyTimes').selectAll().where('id', 'in', held).orderBy('slot').execute();
}

/** A slot has one holder. That constraint, not a check here, is what turns a second one away. */
export async function bookWeeklyTime(ctx: Context, time: NewRow<'weeklyTimes'>): Promise<void> {
  const { id } = await ctx.db.insertInto('weeklyTimes').values(time).returning('id').executeTakeFirstOrThrow();
  await ctx.db
    .insertInto('slotHolds')
    .values(
      slotsCovered(time.slot, time.duration).map((slot) => ({ teacherId: time.teacherId, slot, weeklyTimeId: id })),
    )
    .execute();
}

/** By that many half hours, which may be negative. */
export async function rotateWeeklyTimes(ctx: Context, teacherId: string, steps: number): Promise<void> {
  const times = await listTimesOfTeacher(ctx, teacherId);
  await ctx.db.deleteFrom('weeklyTimes').where('teacherId', '=', teacherId).execute();
  for (const time of times)
    await bookWeeklyTime(ctx, { ...time, slot: (time.slot + steps + SLOTS_PER_WEEK) % SLOTS_PER_WEEK });
}

export async function setTimesTenure(ctx: Context, enrollmentId: string, tenure: Tenure): Promise<void> {
  await ctx.db.updateTable('weeklyTimes').set(tenure).where('enrollmentId', '=', enrollmentId).execute();
}

export async function releaseWeeklyTimes(
  ctx: Context,
  by: 'id' | 'enrollmentId' | 'groupId',
  id: string,
): Promise<void> {
  await ctx.db.deleteFrom('weeklyTimes').where(by, '=', id).execute();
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
