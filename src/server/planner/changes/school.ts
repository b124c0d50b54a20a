// What the school's own changes do to a family. Each is judged by the cutoff as it stood when the change was made.
import { allows } from '../../../contract/transitions.ts';
import { isLostForGood } from '../../modules/arrangements/absences.ts';
import { isAwayFrom, type TimeOffRow } from '../../modules/teachers/time-off.ts';
import { before as earlier, HOUR, latest, MINUTE } from '../../platform/clock.ts';
import { listDatesToCome } from '../dates-to-come.ts';
import { bookedOf, enrollmentOf, type Family } from '../family.ts';
import { plan } from '../plan.ts';
import { finish, hasLessonsLeft } from './enrollments.ts';
import { withdrawForNow } from './lessons.ts';
import { cancelLesson } from './outcomes.ts';

/** Follows the changes that the family was marked due for. */
export function catchUp(before: Family): Family {
  const { now, settings, requests, school } = before;
  let family: Family = { ...before, requests: [] };
  for (const { changedAt, timeOffId, courseId } of requests) {
    const timeOff = school.timeOff.find(({ id }) => id === timeOffId);
    if (timeOff) family = loseToTimeOff({ ...family, now: changedAt }, timeOff);
    if (courseId) family = finishCompleted({ ...family, now: changedAt }, courseId);
  }

  // A date that was outside the cutoff at the change is booked after all, unless it has passed meanwhile.
  const asOf = requests[0] && latest(requests[0].changedAt, earlier(now, settings.noticeHours * HOUR));
  if (asOf && isLaterMinute(asOf, now)) family = plan({ ...family, now: asOf }).after;
  return { ...family, now };
}

/** Lessons begin on whole minutes, so within one minute the cutoff passes none. */
function isLaterMinute(asOf: Date, now: Date): boolean {
  return Math.ceil(asOf.getTime() / MINUTE) < Math.ceil(now.getTime() / MINUTE);
}

/**
 * Applies time off: its lessons are withdrawn or cancelled free of charge, and the parent is told of them and of the
 * dates not booked yet.
 */
export function loseToTimeOff(before: Family, timeOff: TimeOffRow): Family {
  const why = timeOff.teacherId ? 'TEACHER_AWAY' : 'SCHOOL_CLOSED';
  const cancelReason = timeOff.teacherId ? 'LEAVE_TEACHER' : 'OTHERS';
  const unbooked = listDatesToCome(before, timeOff.endsAt).filter((date) => isAwayFrom(timeOff, date));
  let family = before;
  for (const lesson of bookedOf(before)) {
    if (lesson.startsAt <= family.now || !isAwayFrom(timeOff, lesson)) continue;
    family = isLostForGood(family, { ...lesson, trial: enrollmentOf(family, lesson.enrollmentId).trial })
      ? cancelLesson(family, lesson, { cancelReason, charged: false, why, isCalledOff: !lesson.groupId })
      : withdrawForNow(family, [lesson], why);
  }

  const lastSkipped = unbooked.at(-1);
  if (!lastSkipped) return family;
  const notice = {
    parentId: family.parent.id,
    kind: 'TIME_OFF',
    subjectId: timeOff.id,
    facts: { why, from: timeOff.startsAt.toISOString(), to: timeOff.endsAt.toISOString() },
    happensAt: lastSkipped.startsAt,
  } as const;
  // A closure makes one notice for the family. A teacher's absence makes one for each course with that teacher.
  const notices = timeOff.teacherId
    ? [...new Set(unbooked.map(({ enrollmentId }) => enrollmentId))].map((enrollmentId) => ({
        ...notice,
        enrollmentId,
        cause: `${timeOff.id}:${enrollmentId}`,
      }))
    : [{ ...notice, cause: `${timeOff.id}:${family.parent.id}` }];
  return { ...family, notices: [...family.notices, ...notices] };
}

/** After a syllabus has changed, a child who has had every lesson that is left has finished. */
function finishCompleted(family: Family, courseId: string): Family {
  return family.enrollments
    .filter((each) => each.courseId === courseId && each.type === 'VIP' && allows(each.status, 'finish'))
    .filter(({ id }) => !hasLessonsLeft(family, id))
    .reduce((changed, { id }) => finish(changed, id), family);
}
