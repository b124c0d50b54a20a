// Pure: which free places are held for waiting lists. A place is held from the moment it is freed, before the offer is
// written, so that nobody else can take it in between.
import type { TeacherGroup, TeacherWeek, Waiter, WaiterForSeat, WaiterForTime } from '../modules/slots/teacher-week.ts';
import { slotsCovered } from '../modules/slots/week.ts';

/** By slot, the waiter for whom it is held. A longer lesson's slots are held only once all of them are free. */
export function heldSlotsOf({ times, waitlist }: TeacherWeek): Map<number, WaiterForTime> {
  const held = new Map<number, WaiterForTime>();
  if (waitlist.length === 0) return held;
  const taken = new Set(times.flatMap(({ slot, duration }) => slotsCovered(slot, duration)));
  for (const waiter of inTurn(waitlist)) {
    const slots = slotsCovered(waiter.slot, waiter.duration);
    if (!slots.some((slot) => taken.has(slot) || held.has(slot))) for (const slot of slots) held.set(slot, waiter);
  }
  return held;
}

/** The times that are held for waiters, each once. Whatever must keep clear of a weekly time keeps clear of these. */
export function heldTimesOf(teacher: TeacherWeek): WaiterForTime[] {
  return [...new Set(heldSlotsOf(teacher).values())];
}

/** The seats that are held for waiters, and those that are open to anyone. */
export function heldSeatsOf({ seats, takenSeats, waitlist }: TeacherGroup): {
  held: Map<WaiterForSeat, number>;
  open: number[];
} {
  const open = Array.from({ length: seats }, (_, index) => index + 1).filter((seat) => !takenSeats.includes(seat));
  const held = new Map<WaiterForSeat, number>();
  for (const waiter of waitlist) {
    const seat = waiter.seat ?? open.shift();
    if (seat) held.set(waiter, seat);
  }
  return { held, open };
}

/** The seats that this enrollment could take, its own held one first. */
export function seatsOpenTo(group: TeacherGroup, enrollmentId: string, now: Date): number[] {
  const { held, open } = heldSeatsOf(group);
  const ownSeats = [...held].filter(([waiter]) => isTurnOf(waiter, enrollmentId, now));
  return [...ownSeats.map(([, seat]) => seat), ...open];
}

/**
 * Whether the place is offered to this enrollment. An offer past its deadline is nobody's until it has been passed on.
 */
export function isTurnOf(waiter: Waiter, enrollmentId: string, now: Date): boolean {
  return waiter.enrollmentId === enrollmentId && !hasLapsed(waiter, now);
}

export function hasLapsed({ offeredUntil }: Waiter, now: Date): boolean {
  return offeredUntil !== null && offeredUntil <= now.getTime();
}

/** The waiters for any slot that this lesson covers, in the order of the line. */
export function lineForTime({ waitlist }: TeacherWeek, slot: number, duration: number): WaiterForTime[] {
  const wanted = slotsCovered(slot, duration);
  return inTurn(waitlist).filter((other) =>
    slotsCovered(other.slot, other.duration).some((each) => wanted.includes(each)),
  );
}

/**
 * The waiters in the order of their turns. A shorter lesson may have been offered its time ahead of a longer one that
 * joined first.
 */
function inTurn(waitlist: WaiterForTime[]): WaiterForTime[] {
  return waitlist.toSorted((one, other) => Number(one.offeredUntil === null) - Number(other.offeredUntil === null));
}
