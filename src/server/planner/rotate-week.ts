import { sql } from 'kysely';
import type { Context } from '../platform/context.ts';
import { listOfferedSlots, closeSlots, openSlots } from '../modules/slots/offered-slots.ts';
import { SLOTS_PER_WEEK } from '../modules/slots/week.ts';
import { rotateWeeklyTimes } from '../modules/slots/weekly-times.ts';
import { rotateWaitlists } from '../modules/waitlists/waitlists.ts';

/** Occurrences are first moved this far ahead, so that none collides with another while they are being renamed. */
const DETOUR_DAYS = 365_000;

/** Renames every slot of a teacher's week by `steps` half hours, wherever it is recorded. No instant changes. */
export async function rotateWeek(ctx: Context, teacherId: string, steps: number): Promise<void> {
  const offered = [...(await listOfferedSlots(ctx, teacherId))];
  await closeSlots(ctx, teacherId, offered);
  await openSlots(
    ctx,
    teacherId,
    offered.map((slot) => (slot + steps + SLOTS_PER_WEEK) % SLOTS_PER_WEEK),
  );
  await rotateWeeklyTimes(ctx, teacherId, steps);
  await rotateWaitlists(ctx, teacherId, steps);

  const rotate = (slot: string, date: string, detour = 0) => sql`
    ${sql.raw(slot)} = (${sql.raw(slot)} + ${steps + SLOTS_PER_WEEK}) % 336,
    ${sql.raw(date)} = ${sql.raw(date)} + floor((${sql.raw(slot)} % 48 + ${steps}) / 48.0)::integer + ${detour}::integer`;
  // A group's meetings stay on its own teacher's clock when a substitute takes one.
  const isOnTeachersClock = sql`coalesce((select teacher_id from groups where id = group_id), teacher_id) = ${teacherId}`;
  const isTeachersOccurrence = sql`occurrence_teacher_id = ${teacherId}`;

  for (const statement of [
    sql`update meetings set ${rotate('slot', 'slot_date')} where ${isOnTeachersClock}`,
    sql`update shelved_lessons set ${rotate('slot', 'slot_date')} where ${isOnTeachersClock}`,
    sql`update shelved_lessons set ${rotate('occurrence_slot', 'occurrence_date')} where ${isTeachersOccurrence}`,
    sql`update arrangements set ${rotate('occurrence_slot', 'occurrence_date', DETOUR_DAYS)} where ${isTeachersOccurrence}`,
    sql`update arrangements set occurrence_date = occurrence_date - ${DETOUR_DAYS}::integer where ${isTeachersOccurrence}`,
  ])
    await statement.execute(ctx.db);
}
