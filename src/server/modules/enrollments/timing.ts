import type { Moment } from '../../platform/context.ts';
import { after, DAY, HOUR, latest, WEEK } from '../../platform/clock.ts';
import { instantAt, mondayOf, wallTimeAt } from '../../platform/zones.ts';
import type { BookingEnrollment } from './enrollments.ts';

/** A slot or a seat is either running, or held for an enrollment that is not. */
export type SlotHold = { startsFrom: Date; heldUntil: null } | { startsFrom: null; heldUntil: Date };

/** A meeting that starts before this is inside the cutoff: nothing new is booked, and nothing is cancelled free. */
export function cutoffAt(ctx: Moment): Date {
  return after(ctx.now, ctx.settings.noticeHours * HOUR);
}

/** The coming Monday at 00:00 on the parent's clock, and never inside the cutoff. */
export function nextWeek(ctx: Moment, zoneId: string): Date {
  return latest(instantAt(mondayOf(wallTimeAt(ctx.now, zoneId)) + WEEK, zoneId), cutoffAt(ctx));
}

/** From when a change made now takes effect. A trial, or a course that only ran out of credit, does not wait a week. */
export function effectiveFrom(ctx: Moment, enrollment: BookingEnrollment, zoneId: string): Date {
  return enrollment.trial || enrollment.suspendReason === 'INSUFFICIENT' ? cutoffAt(ctx) : nextWeek(ctx, zoneId);
}

export function heldWhileSuspended(ctx: Moment, since: Date): SlotHold & { heldUntil: Date } {
  return { startsFrom: null, heldUntil: after(since, ctx.settings.suspendHoldDays * DAY) };
}

/** The hold on a slot or a seat that is picked now. */
export function holdOfPick(ctx: Moment, enrollment: BookingEnrollment, zoneId: string): SlotHold {
  if (enrollment.status === 'STARTED') return { startsFrom: nextWeek(ctx, zoneId), heldUntil: null };
  const heldUntil = after(ctx.now, ctx.settings.pickHoldHours * HOUR);
  if (enrollment.status !== 'SUSPENDED' || !enrollment.suspendedAt) return { startsFrom: null, heldUntil };
  return { startsFrom: null, heldUntil: latest(heldUntil, heldWhileSuspended(ctx, enrollment.suspendedAt).heldUntil) };
}
