import type { Context } from '../../platform/context.ts';
import { sql } from 'kysely';
import { after } from '../../platform/clock.ts';
import { startOn } from '../slots/week.ts';
import { withdraw } from './arrangements.ts';

interface Shift {
  id: string;
  startsAt: Date;
  endsAt: Date;
}

/** Future meetings whose instant is no longer what the teacher's wall clock says. */
export async function findShifts(ctx: Context): Promise<Shift[]> {
  const meetings = await ctx.db
    .selectFrom('meetings')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .select(['meetings.id', 'slot', 'slotDate', 'startsAt', 'endsAt', 'zoneId'])
    .where('live', '=', true)
    .where('startsAt', '>', ctx.now)
    .where('slot', 'is not', null)
    .$narrowType<{ slot: number; slotDate: string }>()
    .orderBy('startsAt')
    .execute();
  return meetings.flatMap(({ id, slot, slotDate, startsAt, endsAt, zoneId }) => {
    const by = startOn(slotDate, slot, zoneId).getTime() - startsAt.getTime();
    return by === 0 ? [] : { id, startsAt: after(startsAt, by), endsAt: after(endsAt, by) };
  });
}

export async function listFamiliesIn(ctx: Context, shifts: Shift[]): Promise<string[]> {
  const ids = shifts.map(({ id }) => id);
  const rows = await ctx.db
    .selectFrom('arrangements')
    .select('parentId')
    .distinct()
    .where((eb) => eb('meetingId', '=', eb.fn.any(eb.val(ids))))
    .execute();
  return rows.map(({ parentId }) => parentId);
}

/**
 * Neighbours that move together would trip the exclusion constraints halfway, so all are taken out of them first
 * and then put back one by one. What would clash at its new time is withdrawn, free.
 */
export async function shiftMeetings(ctx: Context, shifts: Shift[]): Promise<void> {
  for (const { id, startsAt, endsAt } of shifts) {
    await ctx.db.updateTable('meetings').set({ live: false, startsAt, endsAt }).where('id', '=', id).execute();
    await bookedIn(ctx, id).set({ startsAt, endsAt: startsAt }).execute();
  }
  for (const { id, startsAt, endsAt } of shifts) {
    const teacherIsFree = sql<boolean>`not exists (select from meetings other where other.teacher_id = meetings.teacher_id
      and other.live and tstzrange(other.starts_at, other.ends_at) && tstzrange(${startsAt}, ${endsAt}))`;
    const childIsFree = sql<boolean>`not exists (select from arrangements other where other.student_id = arrangements.student_id
      and other.status <> 'CANCELED' and tstzrange(other.starts_at, other.ends_at) && tstzrange(${startsAt}, ${endsAt}))`;

    const restored = await ctx.db
      .updateTable('meetings')
      .set({ live: true })
      .where('id', '=', id)
      .where(teacherIsFree)
      .returning('id')
      .executeTakeFirst();
    if (restored) await bookedIn(ctx, id).where(childIsFree).set({ endsAt }).execute();
    await withdraw(
      ctx,
      await ctx.db
        .selectFrom('arrangements')
        .select('id')
        .where('meetingId', '=', id)
        .where('status', '=', 'BOOKED')
        .whereRef('endsAt', '=', 'startsAt')
        .execute(),
    );
  }
}

function bookedIn(ctx: Context, meetingId: string) {
  return ctx.db.updateTable('arrangements').where('meetingId', '=', meetingId).where('status', '=', 'BOOKED');
}
