// How a course starts, or starts again.
import { effectiveFrom } from '../../modules/enrollments/timing.ts';
import { Refusal } from '../../platform/refusal.ts';
import { findTrialClash } from '../bookable-date.ts';
import { bookedOf, enrollmentOf, freeCreditOf, timesOf, type Family } from '../family.ts';
import { plan, type Plan } from '../plan.ts';
import { isCountedTrial, setSlotHold, setStatus } from './enrollments.ts';

/** Starts a course. The caller plans the result, and then asks `whyNotStarted`. */
export function start(family: Family, id: string): Family {
  const enrollment = enrollmentOf(family, id);
  const obstacle = enrollment.trial && whyNoTrial(family, id);
  if (obstacle) throw obstacle;
  if (timesOf(family, id).length === 0) throw new Refusal('NO_SLOT');

  const startsFrom = effectiveFrom(family, enrollment, family.parent.zoneId);
  return setStatus(setSlotHold(family, id, { startsFrom, heldUntil: null }), id, 'STARTED');
}

/** Why a trial may not be booked. `id` is the child's enrollment in that trial, if there is one. */
export function whyNoTrial(family: Family, id: string | undefined): Refusal | undefined {
  const counted = family.enrollments.filter((enrollment) => isCountedTrial(family, enrollment));
  if (counted.some((enrollment) => enrollment.id === id)) return new Refusal('TRIAL_USED');
  const max = family.settings.trialsPerFamily;
  return counted.length >= max ? new Refusal('TOO_MANY_TRIALS', { max }) : undefined;
}

/** Only the plan knows whether the first lesson is paid for, since a sibling's earlier ones come first. */
export function whyNotStarted({ before, after, openings, unpaid }: Plan, id: string): Refusal | undefined {
  const enrollment = enrollmentOf(after, id);
  const startsFrom = timesOf(after, id)[0]?.startsFrom ?? after.now;
  const own = openings.filter(({ enrollmentId, startsAt }) => enrollmentId === id && startsAt >= startsFrom);
  const first = own.find(({ blockedBy }) => !blockedBy);
  if (enrollment.trial) {
    // The child may have taken that hour weekly since the trial was picked.
    const date = first ?? own.find(({ blockedBy }) => blockedBy === 'CHILD_BUSY');
    return date && findTrialClash(after, enrollment, date) ? new Refusal('SLOT_OVERLAPS') : undefined;
  }

  // A moved lesson that a restart brings back may come before the weekly times begin.
  const firstBooked = bookedOf(after, id).find(
    (lesson) => lesson.startsAt >= startsFrom || !before.lessons.some((old) => old.id === lesson.id),
  );
  if (firstBooked && (!first || firstBooked.startsAt < first.startsAt)) return undefined;
  if (own.length === 0 && enrollment.type === 'GROUP') return new Refusal('GROUP_ENDED');
  // If every date in sight is skipped, the first lesson's cost is not known yet, only that it is above zero.
  const isUnpaid = first ? unpaid.includes(first) : freeCreditOf(after) === 0;
  return isUnpaid ? new Refusal('INSUFFICIENT_BALANCE') : undefined;
}

/**
 * Resumes the courses that ran out of credit after `since`, if their times are still held and the credit covers them.
 */
export function resumeSuspendedSince(before: Family, since: Date): Family {
  if (before.parent.locked) return before;
  let family = before;
  for (const { id, suspendReason, suspendedAt } of before.enrollments) {
    const isHeld = timesOf(family, id).some(({ heldUntil }) => heldUntil && heldUntil > family.now);
    if (suspendReason !== 'INSUFFICIENT' || !suspendedAt || suspendedAt < since || !isHeld) continue;
    const started = start(family, id);
    if (!whyNotStarted(plan(family, started), id)) family = started;
  }
  return family;
}
