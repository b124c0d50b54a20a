import { SLOT_MINUTES } from '../../../contract/field-rules.ts';
import { getTeacherWeek } from '../../modules/slots/teacher-week.ts';
import { getTeacher, setTeacherZone } from '../../modules/teachers/teachers.ts';
import { planFamilies } from '../../planner/due.ts';
import { lockTeachersAndPupils } from '../../planner/locks.ts';
import { listPupils } from '../../planner/requests.ts';
import { rotateWeek } from '../../planner/rotate-week.ts';
import { findShifts, shiftMeetings } from '../../planner/shift-meetings.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { wallTimeAt } from '../../platform/zones.ts';

/**
 * The teacher's pupils keep their times, so every slot of the week is renamed to the new clock. A teacher with no
 * bookings keeps her wall times instead, since the zone was simply entered wrong.
 */
export function changeTeacherZone(ctx: Context, teacherId: string, zoneId: string): Promise<void> {
  return transact(ctx, async (tx) => {
    if ((await getTeacher(tx, teacherId)).zoneId === zoneId) return;
    const families = await lockTeachersAndPupils(tx, [teacherId], () => listPupils(tx, teacherId));
    const steps =
      (wallTimeAt(tx.now, zoneId) - wallTimeAt(tx.now, (await getTeacher(tx, teacherId)).zoneId)) /
      (SLOT_MINUTES * MINUTE);
    await setTeacherZone(tx, teacherId, zoneId);
    const { times, waitlist } = await getTeacherWeek(tx, teacherId);
    if (families.length + times.length + waitlist.length === 0) return;
    if (!Number.isInteger(steps)) throw new Refusal('ZONE_OFF_THE_GRID');

    await rotateWeek(tx, teacherId, steps);
    // The two zones may change their clocks on different dates.
    await shiftMeetings(tx, await findShifts(tx, teacherId));
    await planFamilies(tx, families, (family) => family);
  });
}
