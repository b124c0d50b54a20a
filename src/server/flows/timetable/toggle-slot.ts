import { lockParent } from '../../modules/accounts/parents.ts';
import { lockGroupsOf } from '../../modules/groups/groups.ts';
import { bookWeeklyTime } from '../../modules/slots/weekly-times.ts';
import { carryOut } from '../../planner/act.ts';
import { judgeSlots } from '../../planner/bookable.ts';
import { readBookingState, type BookingState } from '../../planner/booking-state.ts';
import { newTime, refusalFor, toggle, type Toggle } from '../../planner/changes/times.ts';
import { NO_EFFECT } from '../../planner/effect.ts';
import { shareTeachersOf } from '../../planner/locks.ts';
import { planIdOf } from '../../planner/plan-id.ts';
import type { Change } from '../../planner/preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { first } from '../../platform/refusal.ts';

type Tap = Toggle & { teacherId: string };

export function slotChange(parentId: string, tap: Tap): Change {
  return {
    parentId,
    teacherIds: [tap.teacherId],
    make: (family) => toggle(family, first(family.school.teachers), tap),
  };
}

/** Returns the booking state after the tap. */
export function toggleSlot(ctx: Context, parentId: string, tap: Tap, planId?: string): Promise<BookingState> {
  const { enrollmentId, teacherId } = tap;
  return transact(ctx, async (tx) => {
    const parent = await lockParent(tx, parentId);
    // Lock the family's other teachers now too: later they would be out of order, and could deadlock with a closure.
    await shareTeachersOf(tx, [parentId], [teacherId]);
    const state = await readBookingState(tx, parent, teacherId, enrollmentId);
    const picked = !planId || planId === planIdOf(NO_EFFECT) ? await pickBeforeStart(tx, state, tap) : undefined;
    if (picked) return picked;

    if (state.enrollment.type === 'GROUP') await lockGroupsOf(tx, teacherId, state.enrollment.courseId);
    await carryOut(tx, slotChange(parentId, tap), planId);
    return readBookingState(tx, parent, teacherId, enrollmentId);
  });
}

/**
 * The fast path for picking a time before Start, which a crowd does when slots open. It changes no lesson, so it needs
 * no plan. Undefined for any other tap.
 */
async function pickBeforeStart(
  ctx: Context,
  state: BookingState,
  { slot, booked }: Tap,
): Promise<BookingState | undefined> {
  const { enrollment, teacher, familyTimes } = state;
  const { status, type, trial, lapsedHolds } = enrollment;
  if (status !== 'CREATED' || type !== 'VIP' || trial || lapsedHolds || booked === false) return undefined;
  const { obstacle, own, replaces } = judgeSlots(state)(teacher)(slot);
  if (obstacle) throw refusalFor(ctx, obstacle);
  const isWaiting = teacher.waitlist.some(({ enrollmentId }) => enrollmentId === enrollment.id);
  if (own || replaces?.length || isWaiting) return undefined;

  const time = newTime(state, teacher, slot);
  await bookWeeklyTime(ctx, time);
  return { ...state, familyTimes: [...familyTimes, time], teacher: { ...teacher, times: [...teacher.times, time] } };
}
