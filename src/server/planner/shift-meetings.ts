import type { Context } from '../platform/context.ts';
import { sql } from 'kysely';
import { after } from '../platform/clock.ts';
import { tellOfMove } from '../modules/notices/tell-parent.ts';
import { startOn } from '../modules/slots/week.ts';
import { NEXT_REVISION } from '../modules/arrangements/arrangements.ts';
import { reviveMeeting } from '../modules/arrangements/meetings.ts';
import { lockParents } from '../modules/accounts/parents.ts';
import { withdraw } from './changes/lessons.ts';
import { planFamilies } from './due.ts';
import { bookedOf } from './family.ts';

interface Shift {
  id: string;
  live: boolean;
  startsAt: Date;
  endsAt: Date;
}

/** Future meetings whose instant is no longer what the teacher's wall clock says. */
export async function findShifts(ctx: Context, teacherId?: string): Promise<Shift[]> {
  const meetings = await ctx.db
    .selectFrom('meetings')
    .leftJoin('groups', 'groups.id', 'meetings.groupId')
    .innerJoin('teachers', (join) =>
      join.on(sql<boolean>`teachers.id = coalesce(groups.teacher_id, meetings.teacher_id)`),
    )
    .select(['meetings.id', 'live', 'slot', 'slotDate', 'startsAt', 'endsAt', 'zoneId'])
    .where(sql<boolean>`teachers.id = coalesce(${teacherId ?? null}, teachers.id)`)
    // A date that a group skips may come back, so it is shifted too.
    .where((eb) => eb('live', '=', true).or(eb('groupId', 'is not', null).and('calledOff', '=', false)))
    .where('startsAt', '>', ctx.now)
    .where('slot', 'is not', null)
    .$narrowType<{ slot: number; slotDate: string }>()
    .orderBy('startsAt')
    .execute();
  return meetings.flatMap(({ id, live, slot, slotDate, startsAt, endsAt, zoneId }) => {
    const by = startOn(slotDate, slot, zoneId).getTime() - startsAt.getTime();
    return by === 0 ? [] : { id, live, startsAt: after(startsAt, by), endsAt: after(endsAt, by) };
  });
}

async function listFamiliesIn(ctx: Context, shifts: Shift[]): Promise<string[]> {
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
 * Moves meetings to their new instants. Neighbours that move together would trip the exclusion constraints halfway, so
 * all are first taken out of the constraints and then put back one by one. A lesson that would clash at its new time is
 * withdrawn, free.
 */
export async function shiftMeetings(ctx: Context, shifts: Shift[]): Promise<void> {
  const families = await listFamiliesIn(ctx, shifts);
  await lockParents(ctx, families);
  for (const { id, startsAt, endsAt } of shifts) {
    for (const lesson of await selectBookedIn(ctx, id).execute()) await tellOfMove(ctx, lesson, startsAt);
    await ctx.db.updateTable('meetings').set({ live: false, startsAt, endsAt }).where('id', '=', id).execute();
    await bookedIn(ctx, id)
      .set({ startsAt, endsAt: startsAt, ...NEXT_REVISION })
      .execute();
  }
  for (const { id, startsAt, endsAt } of shifts.filter(({ live }) => live)) {
    const childIsFree = sql<boolean>`not exists (select from arrangements other where other.student_id = arrangements.student_id
      and other.status <> 'CANCELED' and tstzrange(other.starts_at, other.ends_at) && tstzrange(${startsAt}, ${endsAt}))`;

    if (await reviveMeeting(ctx, { id })) await bookedIn(ctx, id).where(childIsFree).set({ endsAt }).execute();
  }
  await planFamilies(ctx, families, (family) => {
    const clashing = bookedOf(family).filter(({ startsAt, endsAt }) => endsAt <= startsAt);
    return withdraw(family, clashing, 'SCHOOL');
  });
}

function bookedIn(ctx: Context, meetingId: string) {
  return ctx.db.updateTable('arrangements').where('meetingId', '=', meetingId).where('status', '=', 'BOOKED');
}

function selectBookedIn(ctx: Context, meetingId: string) {
  return ctx.db
    .selectFrom('arrangements')
    .selectAll()
    .where('meetingId', '=', meetingId)
    .where('status', '=', 'BOOKED');
}
