// Holiday leave. The weekly times stay, and their dates are skipped.
import { randomUUID } from 'node:crypto';
import { isOnLeave, spanOfDates, type LeaveRow, type NewLeave } from '../../modules/enrollments/leaves.ts';
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { found } from '../../platform/refusal.ts';
import { bookedOf, enrollmentOf, type Family, type Focus } from '../family.ts';
import { withdrawForNow } from './lessons.ts';
import { cancelLesson } from './outcomes.ts';

/**
 * Adds leave. A lesson inside the cutoff is cancelled and charged, and the parent is told if staff did this. Repeating
 * the same leave changes nothing.
 */
export function takeLeave(before: Family, leave: NewLeave, byStaff = false): Family {
  if (findLeave(before, leave)) return before;
  let family = { ...before, leaves: [...before.leaves, { ...leave, id: randomUUID() }] };
  for (const lesson of bookedOf(before)) {
    const { studentId, startsAt } = lesson;
    if (startsAt > family.now && startsAt < cutoffAt(family) && isOnLeave(leave, studentId, startsAt))
      family = cancelLesson(family, lesson, {
        cancelReason: 'LEAVE_STUDENT',
        charged: true,
        why: byStaff ? 'ASKED' : undefined,
      });
  }
  const isAway = (studentId: string): boolean => (leave.studentId ?? studentId) === studentId;
  return { ...family, focus: { ...focusOn(leave, false), isAway } };
}

export function findLeave(
  family: Family,
  leave: Pick<NewLeave, 'firstDate' | 'lastDate'> & { studentId?: string | null },
): LeaveRow | undefined {
  return family.leaves.find(
    ({ studentId, firstDate, lastDate }) =>
      studentId === (leave.studentId ?? null) && firstDate === leave.firstDate && lastDate === leave.lastDate,
  );
}

/** Removes leave. Lessons that it cancelled stay cancelled. */
export function undoLeave(family: Family, id: string): Family {
  const leave = found(family.leaves.find((each) => each.id === id));
  return { ...family, leaves: family.leaves.filter((each) => each !== leave), focus: focusOn(leave, true) };
}

export function changeZone(family: Family, zoneId: string): Family {
  return zoneId === family.parent.zoneId ? family : { ...family, parent: { ...family.parent, zoneId } };
}

/**
 * Removes the lessons outside the cutoff that fall on leave, by the parent's present calendar. A trial is cancelled,
 * since it must not slip to a date that nobody chose.
 */
export function followLeaves(before: Family): Family {
  if (before.leaves.length === 0) return before;
  const leaves = before.leaves.map((leave) => {
    const span = spanOfDates(leave, before.parent.zoneId);
    const isSame =
      span.startsAt.getTime() === leave.startsAt.getTime() && span.endsAt.getTime() === leave.endsAt.getTime();
    return isSame ? leave : { ...leave, ...span };
  });

  let family = { ...before, leaves };
  for (const lesson of bookedOf(before)) {
    const { enrollmentId, studentId, startsAt } = lesson;
    if (startsAt < cutoffAt(family) || !leaves.some((leave) => isOnLeave(leave, studentId, startsAt))) continue;
    family = enrollmentOf(family, enrollmentId).trial
      ? cancelLesson(family, lesson, { cancelReason: 'LEAVE_STUDENT', charged: false })
      : withdrawForNow(family, [lesson], 'FAMILY_LEAVE');
  }
  return family;
}

function focusOn(leave: NewLeave, isUndone: boolean): Focus {
  return {
    absence: { until: leave.endsAt, isUndone, covers: (date) => isOnLeave(leave, date.studentId, date.startsAt) },
  };
}
