// Decides whether a child may have a weekly time or a seat, and if not, why. The grid, the teacher search, the toggle,
// the waiting lists and the importer all ask it.
import type { SlotObstacle } from '../../contract/enums.ts';
import { isEnrolled } from '../../contract/transitions.ts';
import type { BookingEnrollment } from '../modules/enrollments/enrollments.ts';
import { cutoffAt, nextWeek } from '../modules/enrollments/timing.ts';
import type { HeldTime, TeacherGroup, TeacherWeek, WaiterForTime } from '../modules/slots/teacher-week.ts';
import {
  firstOccurrence,
  firstStart,
  occurrencesBetween,
  slotAt,
  slotsCovered,
  type Occurrence,
} from '../modules/slots/week.ts';
import type { WeeklyTime } from '../modules/slots/weekly-times.ts';
import { after, before, DAY, MINUTE, overlap, WEEK } from '../platform/clock.ts';
import type { Moment } from '../platform/context.ts';
import { dateAt } from '../platform/zones.ts';
import { findTrialClash, isSpent, whyNotOn } from './bookable-date.ts';
import { bookedOf, enrollmentOf, type Family } from './family.ts';
import { heldSlotsOf, isTurnOf, seatsOpenTo } from './held-places.ts';

/** An enrollment that wants a weekly time. Lighter than a snapshot, since a crowd reads it when slots open. */
export interface Applicant extends Moment {
  /** The parent's zone. */
  zoneId: string;
  enrollment: BookingEnrollment;
  familyTimes: WeeklyTime[];
  /** The whole snapshot, for a trial, which books one date. */
  family?: Family;
}

export function applicantOf(family: Family, enrollmentId: string): Applicant {
  const { now, settings, parent, times } = family;
  const enrollment = enrollmentOf(family, enrollmentId);
  return { now, settings, zoneId: parent.zoneId, enrollment, familyTimes: times, family };
}

export interface Verdict {
  /** The refusal that a tap gets. */
  obstacle?: SlotObstacle;
  /** The enrollment's own weekly time in this slot, which a tap gives up. */
  own?: WeeklyTime;
  /** The family's course that is the obstacle. */
  inTheWay?: { enrollmentId: string };
  /** The group that a tap joins. */
  group?: TeacherGroup;
  /** The enrollment may join the waiting list: another family has the place, or it is held for one. */
  canWait?: boolean;
  /** The times that make way: a trial's last pick, or the slot of the child's booked trial, which needs only its date. */
  replaces?: WeeklyTime[];
  /** A trial's date. */
  date?: Occurrence;
}

/**
 * Judges a teacher's slots, for a weekly time or a seat in a group. What all teachers or slots share is computed once.
 */
export function judgeSlots(applicant: Applicant): (teacher: TeacherWeek) => (slot: number) => Verdict {
  const { enrollment, familyTimes } = applicant;
  const own = familyTimes.filter(({ enrollmentId }) => enrollmentId === enrollment.id);
  const findOverlap = overlapFinder(applicant);

  return (teacher) => {
    const holders = holdersOf(teacher);
    const judge =
      enrollment.type === 'GROUP'
        ? seatJudge(applicant, teacher, holders, own, findOverlap)
        : timeJudge(applicant, teacher, holders, own, findOverlap);

    return (slot) => {
      if (!isEnrolled(enrollment.status)) return { obstacle: 'WRONG_ENROLLMENT_STATUS' };
      const ownHere = own.find((time) => time.teacherId === teacher.id && time.slot === holders.get(slot)?.slot);
      if (enrollment.trial && enrollment.status === 'STARTED')
        return { obstacle: 'TRIAL_ALREADY_BOOKED', ...bookedTrialAt(applicant, teacher, own, slot) };
      if (ownHere) return { own: ownHere, date: trialDate(applicant, teacher, ownHere.slot) };
      return teacher.available ? judge(slot) : { obstacle: 'TEACHER_UNAVAILABLE' };
    };
  };
}

/** By slot, the weekly time that covers it. */
export function holdersOf({ times }: TeacherWeek): Map<number, HeldTime> {
  const holders = new Map<number, HeldTime>();
  for (const time of times) for (const slot of slotsCovered(time.slot, time.duration)) holders.set(slot, time);
  return holders;
}

type FindOverlap = (slot: number, zoneId: string) => WeeklyTime | undefined;
type Judge = (
  applicant: Applicant,
  teacher: TeacherWeek,
  holders: Map<number, HeldTime>,
  own: WeeklyTime[],
  findOverlap: FindOverlap,
) => (slot: number) => Verdict;

const timeJudge: Judge = (applicant, teacher, holders, own, findOverlap) => {
  const { enrollment, familyTimes, settings, family } = applicant;
  const offered = new Set(teacher.offered);
  const heldSlots = heldSlotsOf(teacher);
  const makesWay = (time: WeeklyTime): boolean =>
    time.studentId === enrollment.studentId && time.trial && (time.startsFrom !== null || own.includes(time));

  return (slot) => {
    const wanted = slotsCovered(slot, enrollment.lessonDuration);
    if (!teacher.courseIds.includes(enrollment.courseId)) return { obstacle: 'TEACHER_UNAVAILABLE' };
    if (!wanted.every((each) => offered.has(each))) return { obstacle: 'SLOT_NOT_OFFERED' };

    const held = coverersOf(wanted, holders).map((holder) =>
      familyTimes.find((time) => time.teacherId === teacher.id && time.slot === holder.slot),
    );
    const taken = held.filter((time) => !time || !makesWay(time));
    const date = taken.length === 0 ? trialDate(applicant, teacher, slot) : undefined;
    const clash = date && family ? findTrialClash(family, enrollment, date) : findOverlap(slot, teacher.zoneId);
    if (clash) return { obstacle: 'SLOT_OVERLAPS', inTheWay: clash, date };
    const waiters = coverersOf(wanted, heldSlots);
    const isOwnTurn = (waiter: WaiterForTime): boolean => isTurnOf(waiter, enrollment.id, applicant.now);
    if (taken.length > 0 || waiters.some((waiter) => !isOwnTurn(waiter) || waiter.slot !== slot)) {
      const inTheWay = taken.find(Boolean);
      return { obstacle: 'SLOT_TAKEN', inTheWay, canWait: !inTheWay && !enrollment.trial && !waiters.some(isOwnTurn) };
    }
    if (!enrollment.trial && own.length >= settings.maxWeeklyTimes) return { obstacle: 'TOO_MANY_SLOTS' };
    return { date, replaces: held.filter((time) => time !== undefined).concat(enrollment.trial ? own : []) };
  };
};

/** Whatever covers these slots, each once. It is a plain loop, since a grid asks twice for every slot that is offered. */
function coverersOf<Coverer>(slots: number[], bySlot: Map<number, Coverer>): Coverer[] {
  const found: Coverer[] = [];
  for (const slot of slots) {
    const coverer = bySlot.get(slot);
    if (coverer && !found.includes(coverer)) found.push(coverer);
  }
  return found;
}

const seatJudge: Judge = (applicant, teacher, holders, own, findOverlap) => {
  const from = nextWeek(applicant, applicant.zoneId).getTime();
  return (slot) => {
    const group = teacher.groups.find(({ id }) => id === holders.get(slot)?.groupId);
    if (group?.courseId !== applicant.enrollment.courseId) return { obstacle: 'SLOT_NOT_OFFERED' };
    const isFull = seatsOpenTo(group, applicant.enrollment.id, applicant.now).length === 0;
    const goesOn = group.starts.some((start) => start >= from);
    // A child may keep her seat in one group while waiting for another.
    if (own.length > 0) return { obstacle: 'ALREADY_IN_GROUP', canWait: isFull && goesOn };
    if (!goesOn) return { obstacle: 'GROUP_ENDED' };

    const [clash] = teacher.times.flatMap((time) =>
      time.groupId === group.id ? (findOverlap(time.slot, teacher.zoneId) ?? []) : [],
    );
    if (clash) return { obstacle: 'SLOT_OVERLAPS', inTheWay: clash };
    return isFull ? { obstacle: 'GROUP_FULL', canWait: true } : { group };
  };
};

/**
 * Finds the weekly times that overlap. Teachers' weeks are in different zones, so times are compared as the instants at
 * which they fall next week. A trial is one date and blocks no weekly time: a date that really clashes is skipped.
 */
export function overlapFinder(applicant: Applicant, from = nextWeek(applicant, applicant.zoneId)): FindOverlap {
  const { enrollment, familyTimes } = applicant;
  const lessons = familyTimes
    .filter(({ studentId, trial }) => studentId === enrollment.studentId && !trial)
    .flatMap((time) =>
      occurrencesBetween(time, before(from, DAY), after(from, WEEK + DAY)).map(({ startsAt, endsAt }) => ({
        startsAt,
        endsAt,
        time,
      })),
    );

  return (slot, zoneId) => {
    if (lessons.length === 0) return undefined;
    const { startsAt } = firstStart({ slot, zoneId }, from);
    const wanted = { startsAt, endsAt: after(startsAt, enrollment.lessonDuration * MINUTE) };
    return lessons.find((lesson) => overlap(lesson, wanted))?.time;
  };
}

/** The date that Start would book: the first that is neither spent nor lost to time off, leave or another pupil. */
function trialDate({ family, enrollment }: Applicant, teacher: TeacherWeek, slot: number): Occurrence | undefined {
  if (!family || !enrollment.trial) return undefined;
  const { id: enrollmentId, studentId, lessonDuration: duration } = enrollment;
  const time = { slot, duration, zoneId: teacher.zoneId };
  for (let date = firstOccurrence(time, cutoffAt(family)); ; date = firstOccurrence(time, date.endsAt)) {
    const key = { enrollmentId, occurrenceTeacherId: teacher.id, occurrenceSlot: slot, occurrenceDate: date.slotDate };
    const reason = whyNotOn(family, { ...date, studentId, teacherId: teacher.id }) ?? 'CHILD_BUSY';
    if (reason === 'CHILD_BUSY' && !isSpent(family, key)) return date;
  }
}

/**
 * A booked trial occupies the slots of its lesson, which may have moved from the slot that the trial holds, or be past.
 */
function bookedTrialAt(
  { family, enrollment }: Applicant,
  teacher: TeacherWeek,
  own: WeeklyTime[],
  slot: number,
): Verdict {
  const time = own.find(({ teacherId }) => teacherId === teacher.id);
  if (!time) return {};
  const [lesson] = family ? bookedOf(family, enrollment.id) : [];
  const first = lesson?.moved ? slotAt(lesson.startsAt, teacher.zoneId) : time.slot;
  if (!slotsCovered(first, time.duration).includes(slot)) return {};
  return {
    own: { ...time, slot: first },
    date: lesson && { ...lesson, slot: first, slotDate: dateAt(lesson.startsAt, teacher.zoneId) },
  };
}
