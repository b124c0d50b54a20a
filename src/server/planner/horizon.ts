import { cutoffAt } from '../modules/enrollments/timing.ts';
import { after, DAY, type Span } from '../platform/clock.ts';
import type { Moment } from '../platform/context.ts';

/** The instant up to which lessons are booked. */
export function horizon({ now, settings }: Moment): Date {
  return after(now, settings.horizonDays * DAY);
}

/** The span in which a lesson that is booked now can start, both ends included. */
export function bookableSpan(moment: Moment): Span {
  return { startsAt: cutoffAt(moment), endsAt: horizon(moment) };
}

/** Far enough past the horizon to see each weekly time's next occurrence there. */
export function lastInSight(moment: Moment): Date {
  return after(horizon(moment), 8 * DAY);
}
