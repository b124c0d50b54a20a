// Moving a child to another group of the same course, which only staff do.
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import type { TeacherWeek } from '../../modules/slots/teacher-week.ts';
import { byStart } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import { applicantOf, judgeSlots } from '../bookable.ts';
import { bookedOf, enrollmentOf, timesOf, type Family, type RunningTime } from '../family.ts';
import { keptCostOf } from '../group-openings.ts';
import { findOpenings, type Opening } from '../openings.ts';
import { releaseAll, withdrawFrom } from './enrollments.ts';
import { shelve } from './lessons.ts';
import { toggle } from './times.ts';

export interface GroupMove {
  enrollmentId: string;
  groupId: string;
  /** When the move takes effect, outside the cutoff. Earlier dates stay in the old group. */
  from: Date;
}

/**
 * Gives up the child's seat and takes the new one, as a tap on the grid would. The new seat is running or held, as the
 * old one was. The costs of the booked lessons pass to the first lessons in the new group.
 */
export function moveToGroup(before: Family, teacher: TeacherWeek, { enrollmentId, groupId, from }: GroupMove): Family {
  const [seat] = timesOf(before, enrollmentId);
  if (!seat?.groupId) throw new Refusal('NOT_IN_A_GROUP');
  if (seat.groupId === groupId) return before;
  const slot = teacher.times.find((time) => time.groupId === groupId)?.slot;
  if (slot === undefined) throw new Refusal('GROUP_ENDED');
  if (teacher.groups.find(({ id }) => id === groupId)?.courseId !== enrollmentOf(before, enrollmentId).courseId)
    throw new Refusal('GROUP_OF_OTHER_COURSE');

  const unbooked = openingsOf(before, enrollmentId).filter(({ startsAt, shelved }) => startsAt < from && !shelved);
  const left = releaseAll(withdrawFrom(putOnShelf(before, unbooked), enrollmentId, from), enrollmentId);
  const seated = toggle(left, teacher, { enrollmentId, slot, booked: true });
  const hold = { startsFrom: seat.startsFrom && from, heldUntil: seat.heldUntil, transferred: true };
  const family = reviseSeat(seated, enrollmentId, hold);

  const costs = listCostsToKeep(before, seat, from);
  const kept = openingsOf(family, enrollmentId)
    .flatMap(({ blockedBy, shelved, groupPlace }) => (blockedBy || shelved ? [] : (groupPlace?.meeting.lessonId ?? [])))
    .flatMap((lessonId, place) => (costs[place] === undefined ? [] : [[lessonId, costs[place]] as const]));
  return reviseSeat(family, enrollmentId, { keptCosts: Object.fromEntries(kept) });
}

/** The enrollment whose weekly time the group would overlap. */
export function findCourseInTheWay(
  family: Family,
  teacher: TeacherWeek,
  { enrollmentId, groupId }: GroupMove,
): string | undefined {
  const time = teacher.times.find((each) => each.groupId === groupId);
  const applicant = applicantOf(releaseAll(family, enrollmentId), enrollmentId);
  return time && judgeSlots(applicant)(teacher)(time.slot).inTheWay?.enrollmentId;
}

/** The costs to pass on, in date order: those of the booked lessons, and those from an earlier move not yet booked. */
function listCostsToKeep(family: Family, seat: RunningTime, from: Date): number[] {
  const passedOn = openingsOf(family, seat.enrollmentId).filter(
    ({ blockedBy, groupPlace }) => !blockedBy && groupPlace && keptCostOf(seat, groupPlace.meeting) !== undefined,
  );
  return [...bookedOf(family, seat.enrollmentId), ...passedOn]
    .filter(({ startsAt }) => startsAt >= from)
    .sort(byStart)
    .map(({ cost }) => cost);
}

function reviseSeat(family: Family, enrollmentId: string, changes: Partial<RunningTime>): Family {
  const times = family.times.map((time) => (time.enrollmentId === enrollmentId ? { ...time, ...changes } : time));
  return { ...family, times };
}

/** The syllabus lessons that the child's groups will give if there is credit, each with its start. */
export function lessonsAhead(family: Family, enrollmentId: string): Map<string, Date> {
  const running = family.times.map((time) =>
    time.enrollmentId === enrollmentId ? { ...time, startsFrom: time.startsFrom ?? cutoffAt(family) } : time,
  );
  const open = openingsOf({ ...family, times: running }, enrollmentId).filter(({ blockedBy }) => !blockedBy);
  const dates = [
    ...bookedOf(family, enrollmentId),
    ...open.map(({ startsAt, groupPlace }) => ({ startsAt, lessonId: groupPlace?.meeting.lessonId })),
  ];
  return new Map(dates.flatMap(({ lessonId, startsAt }) => (lessonId ? [[lessonId, startsAt]] : [])));
}

function openingsOf(family: Family, enrollmentId: string): Opening[] {
  return findOpenings(family).filter((opening) => opening.enrollmentId === enrollmentId);
}

function putOnShelf(family: Family, openings: Opening[]): Family {
  const terms = { parentId: family.parent.id, moved: false, makesUpId: null, extraId: null };
  return shelve(
    family,
    openings.map((opening) => ({ ...opening, ...terms, groupId: opening.groupPlace?.meeting.groupId ?? null })),
  );
}
