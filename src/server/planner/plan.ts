// Pure: a snapshot in, and out comes the timetable that its weekly times and its credit call for.
import { cutoffAt } from '../modules/enrollments/timing.ts';
import { after, before, DAY, earliest, HOUR, MINUTE } from '../platform/clock.ts';
import { allot, type Allotment } from './allot.ts';
import { reviseEnrollment, suspendLapsed } from './changes/enrollments.ts';
import { followLeaves } from './changes/leaves.ts';
import { book, followGroups, numberLessons, withdrawForNow, withdrawRepeats } from './changes/lessons.ts';
import { releaseFormerTerms } from './changes/times.ts';
import { bookedOf, type Family } from './family.ts';
import { horizon } from './horizon.ts';
import type { Opening } from './openings.ts';

/**
 * How soon a family that skips a taken time is planned again. Freeing a time marks those who wait for it, but misses
 * one whose plan is skipping it at that very moment.
 */
const RECHECK_CLASH = 5 * MINUTE;

export interface Plan {
  before: Family;
  after: Family;
  /** Every date that was considered, including those that are now booked. */
  openings: Opening[];
  unpaid: Opening[];
}

/** Plans a family from its present state alone, so planning twice, or after days of downtime, gives the same result. */
export function plan(before: Family, changed = before): Plan {
  const first = spendCredit(followLeaves(followGroups(suspendLapsed(releaseFormerTerms(changed)))));
  // A moved child's lesson may just have been booked in both groups. The credit for the repeat then goes to another.
  const withoutRepeats = withdrawRepeats(first.family);
  const { family, allotment } = withoutRepeats === first.family ? first : spendCredit(withoutRepeats);
  const planned = setTimer(noteLapses(noteSkipped(family, allotment), allotment), allotment);
  return { before, after: planned, openings: allotment.openings, unpaid: allotment.unpaid };
}

/** Withdraws what the credit no longer covers, and books what it does. */
function spendCredit(before: Family): { family: Family; allotment: Allotment } {
  let family = before;
  let allotment = allot(family);
  // A withdrawn lesson may have been blocking another, so the dates are considered again.
  while (allotment.toWithdraw.length > 0) {
    for (const { lesson, reason } of allotment.toWithdraw) family = withdrawForNow(family, [lesson], reason);
    allotment = allot(family);
  }
  return { family: numberLessons(allotment.toBook.reduce(book, family)), allotment };
}

/** Dates inside the cutoff can no longer change, so their reasons stay as history. */
function noteSkipped(family: Family, { skipped }: Allotment): Family {
  const cutoff = cutoffAt(family);
  const coming = skipped.map(({ opening: { enrollmentId, teacherId, startsAt }, reason }) => ({
    enrollmentId,
    teacherId,
    startsAt,
    reason,
  }));
  return { ...family, skipped: [...family.skipped.filter(({ startsAt }) => startsAt < cutoff), ...coming] };
}

/** A course is suspended when its next lesson reaches the cutoff unpaid, with nothing booked ahead. */
function noteLapses(planned: Family, { unpaid }: Allotment): Family {
  let family = planned;
  for (const { id, status, lapsesAt: known } of planned.enrollments) {
    if (status !== 'STARTED') continue;
    const lastBooked = bookedOf(family, id).at(-1);
    const lapsesAt = unpaid
      .filter(({ enrollmentId }) => enrollmentId === id)
      .map(({ startsAt }) => before(startsAt, family.settings.noticeHours * HOUR))
      .find((reachesCutoff) => !lastBooked || reachesCutoff >= lastBooked.startsAt);
    if (lapsesAt?.getTime() !== known?.getTime()) family = reviseEnrollment(family, id, { lapsesAt: lapsesAt ?? null });
  }
  return family;
}

function setTimer(family: Family, { openings, skipped }: Allotment): Family {
  const { now, settings } = family;
  const changes = family.enrollments
    .filter(({ status }) => status === 'STARTED')
    .flatMap(({ lapsesAt }) => [after(now, DAY), ...(lapsesAt ? [lapsesAt] : [])]);
  changes.push(...family.times.flatMap(({ former }) => former.map(({ until }) => new Date(until))));
  const lastBookable = horizon(family);
  const nextInSight = openings.find(({ startsAt }) => startsAt > lastBookable);
  if (nextInSight) changes.push(before(nextInSight.startsAt, settings.horizonDays * DAY));
  if (skipped.some(({ reason }) => reason === 'TEACHER_BUSY' || reason === 'GROUP_FULL'))
    changes.push(after(now, RECHECK_CLASH));
  return { ...family, dueAt: changes[0] ? earliest(changes[0], ...changes) : null };
}
