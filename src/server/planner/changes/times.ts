// How weekly times and seats are taken, given up and let go.
import { randomUUID } from 'node:crypto';
import type { SlotObstacle } from '../../../contract/enums.ts';
import { cutoffAt, holdOfPick } from '../../modules/enrollments/timing.ts';
import type { TeacherWeek } from '../../modules/slots/teacher-week.ts';
import type { FormerTerm } from '../../modules/slots/terms.ts';
import { firstOccurrence, slotAt } from '../../modules/slots/week.ts';
import type { WeeklyTime } from '../../modules/slots/weekly-times.ts';
import type { Moment } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { applicantOf, judgeSlots, type Applicant, type Verdict } from '../bookable.ts';
import { bookedOf, enrollmentOf, timesOf, type Family, type RunningTime } from '../family.ts';
import { seatsOpenTo } from '../held-places.ts';
import { givenUpFrom, releaseAll, reviseEnrollment, setStatus, withdrawFrom } from './enrollments.ts';

export interface Toggle {
  enrollmentId: string;
  slot: number;
  /** The wanted state. Without it, the slot flips. */
  booked?: boolean | null;
}

export function toggle(family: Family, teacher: TeacherWeek, { enrollmentId, slot, booked }: Toggle): Family {
  const applicant = applicantOf(family, enrollmentId);
  const verdict = judgeSlots(applicant)(teacher)(slot);
  if (verdict.obstacle !== 'WRONG_ENROLLMENT_STATUS' && booked === Boolean(verdict.own)) return family;
  if (verdict.obstacle) throw refusalFor(family, verdict.obstacle);

  const changed = verdict.own ? giveUp(family, verdict.own) : take(family, applicant, teacher, slot, verdict);
  return { ...changed, focus: { enrollmentId } };
}

export function refusalFor({ settings }: Moment, obstacle: SlotObstacle): Refusal {
  return new Refusal(obstacle, obstacle === 'TOO_MANY_SLOTS' ? { max: settings.maxWeeklyTimes } : undefined);
}

function giveUp(before: Family, time: WeeklyTime): Family {
  const { enrollmentId, groupId } = time;
  const family = withdrawFrom(before, enrollmentId, givenUpFrom(before, enrollmentId), groupId ? undefined : time);
  return groupId
    ? releaseAll(family, enrollmentId)
    : { ...family, times: family.times.filter((each) => each !== time) };
}

function take(before: Family, applicant: Applicant, teacher: TeacherWeek, slot: number, verdict: Verdict): Family {
  const { id, lapsedHolds } = applicant.enrollment;
  const { replaces = [], group } = verdict;
  const seat = group && { groupId: group.id, seats: group.seats, seat: seatsOpenTo(group, id, before.now)[0] };
  const times = group
    ? teacher.times
        .filter(({ groupId }) => groupId === group.id)
        .map((time) => ({ ...newTime(applicant, teacher, time.slot), ...seat, seat: seat?.seat ?? null }))
    : [newTime(applicant, teacher, slot)];
  let family = { ...before, times: [...before.times.filter((time) => !replaces.includes(time)), ...times] };

  // A trial whose slot is taken over before its lesson is booked must be picked again.
  for (const { enrollmentId, startsFrom } of replaces)
    if (startsFrom && bookedOf(family, enrollmentId).length === 0) family = setStatus(family, enrollmentId, 'CREATED');
  if (!lapsedHolds) return family;

  const isTakenAgain = ({ teacherId, startsAt }: (typeof lapsedHolds.times)[number]): boolean =>
    times.some((time) => time.teacherId === teacherId && time.slot === slotAt(new Date(startsAt), teacher.zoneId));
  const others = lapsedHolds.times.filter((time) => !isTakenAgain(time));
  // Picking a time other than the lapsed ones is a fresh start, after which those are no longer offered.
  const isStillOffered = others.length > 0 && others.length < lapsedHolds.times.length;
  return reviseEnrollment(family, id, { lapsedHolds: isStillOffered ? { ...lapsedHolds, times: others } : null });
}

export function newTime(applicant: Applicant, teacher: TeacherWeek, slot: number): RunningTime {
  const { id: enrollmentId, parentId, studentId, trial, lessonDuration: duration } = applicant.enrollment;
  const { id: teacherId, nickname: teacherNickname, zoneId, priceFactor } = teacher;
  return {
    ...{ id: randomUUID(), slot, duration, enrollmentId, parentId, studentId, trial },
    ...{ teacherId, teacherNickname, zoneId, priceFactor, groupId: null, seat: null, seats: null, hasRun: false },
    former: [],
    ...holdOfPick(applicant, applicant.enrollment, applicant.zoneId),
  };
}

/** A teacher who has handed a time over gets her slot back once her term is over. */
export function releaseFormerTerms(family: Family): Family {
  const isOver = ({ until }: FormerTerm): boolean => until <= family.now.getTime();
  const times = family.times.map((time) =>
    time.former.some(isOver) ? { ...time, former: time.former.filter((term) => !isOver(term)) } : time,
  );
  return { ...family, times };
}

/**
 * Releases the slots and seats held for a course that was not started in time. Each is remembered by its next start, an
 * instant that still identifies the slot if the teacher changes zone.
 */
export function releaseLapsedHolds(before: Family): Family {
  let family = before;
  for (const time of before.times) {
    const { enrollmentId, teacherId, heldUntil } = time;
    if (!heldUntil || heldUntil > family.now) continue;
    const { status, lapsedHolds } = enrollmentOf(family, enrollmentId);
    family = { ...family, times: family.times.filter((each) => each !== time) };
    if (status === 'SUSPENDED') {
      const isLast = timesOf(family, enrollmentId).length === 0;
      family = withdrawFrom(family, enrollmentId, cutoffAt(family), isLast ? undefined : time);
    }
    const lapsed = { teacherId, startsAt: firstOccurrence(time, family.now).startsAt.toISOString() };
    family = reviseEnrollment(family, enrollmentId, {
      lapsedHolds: { at: heldUntil.toISOString(), times: [...(lapsedHolds?.times ?? []), lapsed] },
    });
  }
  return family;
}
