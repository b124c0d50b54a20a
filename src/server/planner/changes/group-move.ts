// Staff move a child to another group of her course.
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import type { TeacherWeek } from '../../modules/slots/teacher-week.ts';
import { Refusal } from '../../platform/refusal.ts';
import { bookedOf, enrollmentOf, timesOf, type Family } from '../family.ts';
import { findOpenings, type Opening } from '../openings.ts';
import { releaseAll, withdrawFrom } from './enrollments.ts';
import { shelve } from './lessons.ts';
import { toggle } from './times.ts';

export interface GroupMove {
  enrollmentId: string;
  groupId: string;
  /** Outside the cutoff. Her dates before it stay in the old group. */
  from: Date;
}

/**
 * She gives up her seat and takes the new one as a tap on the grid would, and it runs or is held as the old one was.
 * Her booked lessons pass their costs on to her first ones in the new group.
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
  const times = seated.times.map((time) => (time.enrollmentId === enrollmentId ? { ...time, ...hold } : time));
  const family = { ...seated, times };

  const costs = bookedOf(before, enrollmentId).flatMap(({ startsAt, cost }) => (startsAt >= from ? cost : []));
  const firsts = openingsOf(family, enrollmentId).filter(({ blockedBy, shelved }) => !blockedBy && !shelved);
  return putOnShelf(
    family,
    firsts.flatMap((opening, place) => {
      const cost = costs[place] ?? opening.cost;
      return cost === opening.cost ? [] : { ...opening, cost };
    }),
  );
}

/** The syllabus lessons that her groups will give her if she has the credit, each with its start. */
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
