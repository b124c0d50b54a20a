// Pure: what a plan does, as a preview tells it.
import type { SkipReason, SuspendReason } from '../../contract/enums.ts';
import { heldWhileSuspended } from '../modules/enrollments/timing.ts';
import { firstOccurrence } from '../modules/slots/week.ts';
import type { WeeklyTime } from '../modules/slots/weekly-times.ts';
import { byStart, earliest, latest } from '../platform/clock.ts';
import { listDatesToCome } from './dates-to-come.ts';
import { bookedOf, enrollmentOf, timesOf, type Family, type Lesson } from './family.ts';
import { horizon } from './horizon.ts';
import { plan, type Plan } from './plan.ts';

export interface Dated {
  enrollmentId: string;
  teacherId: string;
  startsAt: Date;
}

/** The contract's `Preview` explains each part. */
export interface Effect {
  booked: Lesson[];
  withdrawn: (Lesson & Pick<Family['withdrawals'][number], 'reason'>)[];
  cancelled: (Lesson & { charge: number; late: boolean })[];
  rescheduled: (Lesson & { from: Date })[];
  kept: Lesson[];
  skipped: (Dated & { reason: SkipReason })[];
  reopened: Dated[];
  suspended: { enrollmentId: string; reason: SuspendReason; atOnce: boolean; at: Date; heldUntil: Date | null }[];
  released: (Dated & Pick<WeeklyTime, 'slot' | 'duration' | 'groupId'>)[];
  lapsing: { enrollmentId: string; heldUntil: Date }[];
  progressReset: { enrollmentId: string; finishedLessons: number }[];
  /** The credit charged for the cancelled lessons, or for a corrected one. */
  charge: number;
  firstLesson: Date | undefined;
  coveredLessons: number;
  lacksCredit: boolean;
  needsConfirmation: boolean;
}

export const NO_EFFECT: Effect = {
  ...{ booked: [], withdrawn: [], cancelled: [], rescheduled: [], kept: [], skipped: [], reopened: [] },
  ...{ suspended: [], released: [], lapsing: [], progressReset: [] },
  ...{ charge: 0, firstLesson: undefined, coveredLessons: 0, lacksCredit: false, needsConfirmation: false },
};

/** The lessons that come, go and move. */
export function compareLessons({ before, after }: Plan): Pick<Effect, 'booked' | 'withdrawn' | 'rescheduled'> {
  const stood = new Map(before.lessons.map((lesson) => [lesson.id, lesson]));
  return {
    booked: after.lessons.filter(({ id }) => !stood.has(id)),
    withdrawn: after.withdrawals
      .flatMap(({ lesson, reason, teacherId }) => {
        const stored = stood.get(lesson.id);
        return stored ? { ...stored, reason, teacherId: teacherId ?? stored.teacherId } : [];
      })
      .sort(byStart),
    rescheduled: after.lessons.flatMap((lesson) => {
      const stored = stood.get(lesson.id);
      // A cancellation goes with its group's meeting, but nobody has a lesson that moves.
      if (!stored || stored.status === 'CANCELED' || byStart(stored, lesson) === 0) return [];
      return { ...lesson, from: stored.startsAt };
    }),
  };
}

export function effectOf(next: Plan): Effect {
  const { before, after } = next;
  const { enrollmentId: subjectId } = after.focus;
  const lessons = compareLessons(next);
  const cancelled = after.cancellations.map(({ lesson, charged }) => ({
    ...lesson,
    charge: charged ? lesson.cost : 0,
    late: charged,
  }));
  const suspended = listSuspended(next);
  const released = listReleased(next);
  const dates = compareDates(next);
  const lapsing = listLapsing(after);
  const progressReset = before.enrollments
    .filter(({ id, round }) => enrollmentOf(after, id).round !== round)
    .map(({ id, finishedLessons }) => ({ enrollmentId: id, finishedLessons }));

  const [was, is] = [before, after].map((family) => family.enrollments.find(({ id }) => id === subjectId)?.status);
  const isStarted = is === 'STARTED' && was !== is;
  const stops = (was !== is && !isStarted) || released.some(({ enrollmentId }) => enrollmentId === subjectId);
  const lacksCredit =
    lessons.withdrawn.some(({ reason }) => reason === 'UNPAID') ||
    suspended.some(({ enrollmentId, atOnce }) => !atOnce && enrollmentId !== subjectId);
  const losses = [
    ...[lessons.withdrawn, cancelled, dates.skipped, lapsing, progressReset],
    suspended.filter(({ atOnce }) => atOnce),
    released.filter(({ enrollmentId }) => enrollmentOf(before, enrollmentId).status !== 'CREATED'),
  ];
  return {
    ...{ ...lessons, ...dates, cancelled, suspended, released, lapsing, progressReset, lacksCredit },
    charge: cancelled.reduce((sum, { charge }) => sum + charge, after.focus.charge ?? 0),
    kept: stops ? bookedOf(after, subjectId).filter((lesson) => !lessons.booked.includes(lesson)) : [],
    firstLesson: isStarted ? findFirstLesson(next, lessons.booked) : undefined,
    coveredLessons: bookedOf(after).filter(({ cost }) => cost > 0).length,
    needsConfirmation:
      lacksCredit ||
      Boolean(after.focus.charge) ||
      losses.some(({ length }) => length > 0) ||
      (is === 'CANCELED' && was !== is),
  };
}

/** The combined effect of a change to several families. */
export function joinEffects(effects: Effect[]): Effect {
  const all = <Item>(listOf: (effect: Effect) => Item[]): Item[] => effects.flatMap(listOf);
  return {
    ...NO_EFFECT,
    booked: all(({ booked }) => booked).sort(byStart),
    withdrawn: all(({ withdrawn }) => withdrawn).sort(byStart),
    cancelled: all(({ cancelled }) => cancelled).sort(byStart),
    rescheduled: all(({ rescheduled }) => rescheduled).sort(byStart),
    skipped: all(({ skipped }) => skipped).sort(byStart),
    reopened: all(({ reopened }) => reopened).sort(byStart),
    released: all(({ released }) => released).sort(byStart),
    suspended: all(({ suspended }) => suspended).sort((one, other) => one.at.getTime() - other.at.getTime()),
    charge: effects.reduce((sum, { charge }) => sum + charge, 0),
    coveredLessons: effects.reduce((sum, { coveredLessons }) => sum + coveredLessons, 0),
    lacksCredit: effects.some(({ lacksCredit }) => lacksCredit),
    needsConfirmation: effects.some(({ needsConfirmation }) => needsConfirmation),
  };
}

export function dateKey({ enrollmentId, startsAt }: Dated): string {
  return `${enrollmentId} ${startsAt.getTime()}`;
}

function findFirstLesson({ after, openings }: Plan, booked: Lesson[]): Date | undefined {
  const isOwn = ({ enrollmentId }: Dated): boolean => enrollmentId === after.focus.enrollmentId;
  const later = openings.find((date) => isOwn(date) && !date.blockedBy && date.startsAt > horizon(after));
  return (booked.find(isOwn) ?? later)?.startsAt;
}

function listSuspended({ before, after }: Plan): Effect['suspended'] {
  // The stored date may be a day old, so the comparison is with a fresh plan of the unchanged family.
  let unchanged: Family | undefined;
  const lapseWithoutChange = (id: string): Date | null => enrollmentOf((unchanged ??= plan(before).after), id).lapsesAt;

  return after.enrollments.flatMap(({ id, suspendReason, suspendedAt, lapsesAt }) => {
    const isNew = suspendReason && !enrollmentOf(before, id).suspendReason;
    const isSooner = lapsesAt && lapsesAt.getTime() < (lapseWithoutChange(id)?.getTime() ?? Infinity);
    const at = isNew ? suspendedAt : isSooner && lapsesAt;
    if (!at) return [];
    const heldUntil = timesOf(after, id).length > 0 ? heldWhileSuspended(after, at).heldUntil : null;
    return { enrollmentId: id, reason: suspendReason ?? 'INSUFFICIENT', atOnce: Boolean(isNew), at, heldUntil };
  });
}

/** The weekly times that are released. A trial's slot is left out, since its one date is listed as a lesson. */
function listReleased({ before, after }: Plan): Effect['released'] {
  return before.times
    .filter(({ id, enrollmentId, trial }) => !trial && !timesOf(after, enrollmentId).some((time) => time.id === id))
    .map((time) => ({
      ...time,
      startsAt: firstOccurrence(time, latest(before.now, time.startsFrom ?? before.now)).startsAt,
    }))
    .sort(byStart);
}

/** The moved lessons that a restart cannot bring back, because their times have been taken meanwhile. */
function listNotRestored({ before, after, openings }: Plan): Effect['skipped'] {
  return openings.flatMap((date) =>
    date.shelved &&
    date.blockedBy &&
    enrollmentOf(before, date.enrollmentId).status === 'SUSPENDED' &&
    date.enrollmentId === after.focus.enrollmentId
      ? { ...date, reason: date.blockedBy }
      : [],
  );
}

function compareDates(next: Plan): Pick<Effect, 'skipped' | 'reopened'> {
  const { before, after } = next;
  const { absence } = after.focus;
  if (!absence) return { skipped: listNotRestored(next), reopened: [] };
  const [old, dates] = [listDatesToCome(before, absence.until), listDatesToCome(after, absence.until)];
  // Taking an absence concerns the dates that were open. Undoing it concerns those that were blocked.
  const concerned = new Set(old.filter(({ blockedBy }) => Boolean(blockedBy) === absence.isUndone).map(dateKey));
  const changed = dates.filter((date) => absence.covers(date) && concerned.has(dateKey(date)));
  return {
    skipped: changed.flatMap((date) => (date.blockedBy ? { ...date, reason: date.blockedBy } : [])),
    reopened: absence.isUndone ? changed.filter(({ blockedBy }) => !blockedBy) : [],
  };
}

function listLapsing(family: Family): Effect['lapsing'] {
  const { absence, isAway } = family.focus;
  return family.enrollments.flatMap(({ id, studentId }) => {
    const [first, ...others] = timesOf(family, id).flatMap(({ heldUntil }) => heldUntil ?? []);
    const heldUntil = first && earliest(first, ...others);
    return heldUntil && absence && isAway?.(studentId) && heldUntil < absence.until
      ? { enrollmentId: id, heldUntil }
      : [];
  });
}
