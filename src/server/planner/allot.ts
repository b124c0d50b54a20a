import type { SkipReason } from '../../contract/enums.ts';
import { cutoffAt } from '../modules/enrollments/timing.ts';
import { byStart, overlap } from '../platform/clock.ts';
import { bookedOf, costOf, enrollmentOf, type Family, type Lesson } from './family.ts';
import { horizon } from './horizon.ts';
import { findOpenings, type Opening } from './openings.ts';

export interface Allotment {
  openings: Opening[];
  toWithdraw: { lesson: Lesson; reason: 'UNPAID' | 'COURSE_ENDS' }[];
  toBook: Opening[];
  /** The openings that the credit does not cover, including those past the horizon. */
  unpaid: Opening[];
  skipped: { opening: Opening; reason: SkipReason }[];
}

/**
 * Gives a family's credit to its earliest lessons, whichever child's they are, so that one never starves another.
 * With `until`, as if the horizon were there.
 */
export function allot(family: Family, until?: Date): Allotment {
  const openings = findOpenings(family, until);
  const result: Allotment = { openings, toWithdraw: [], toBook: [], unpaid: [], skipped: [] };
  const [cutoff, lastBookable] = [cutoffAt(family), until ?? horizon(family)];
  const fixed = bookedOf(family).filter(({ startsAt }) => startsAt < cutoff);
  const booked = bookedOf(family).filter(({ startsAt }) => startsAt >= cutoff);
  const lessonsLeft = countLessonsLeft(family, fixed);
  let budget = family.credit - costOf(fixed);

  const left = (enrollmentId: string): number => lessonsLeft.get(enrollmentId) ?? Infinity;
  function fund(enrollmentId: string, cost: number): void {
    budget -= cost;
    lessonsLeft.set(enrollmentId, left(enrollmentId) - 1);
  }

  function weighBooked(lesson: Lesson): void {
    if (left(lesson.enrollmentId) <= 0) result.toWithdraw.push({ lesson, reason: 'COURSE_ENDS' });
    else if (lesson.cost > budget) result.toWithdraw.push({ lesson, reason: 'UNPAID' });
    else fund(lesson.enrollmentId, lesson.cost);
  }

  function weighOpening(opening: Opening): void {
    const id = opening.enrollmentId;
    if (left(id) <= 0) return;
    const block = opening.blockedBy ?? clashAmong(result.toBook, opening);
    const reason = block ?? (opening.cost > budget ? 'UNPAID' : undefined);
    const inSight = opening.startsAt <= lastBookable;
    // A date that would come after the course's last lesson does not count as missed.
    const isMissed = (): boolean => result.unpaid.filter(({ enrollmentId }) => enrollmentId === id).length < left(id);

    if (reason && inSight && isMissed()) result.skipped.push({ opening, reason });
    if (reason === 'UNPAID') result.unpaid.push(opening);
    if (reason) return;
    // A booked trial keeps its date when an earlier one comes free.
    if (enrollmentOf(family, id).trial && bookedOf(family, id).length > 0) return;
    if (inSight) result.toBook.push(opening);
    fund(id, inSight ? opening.cost : 0);
  }

  // Moved lessons take their credit first, so that a time the family chose is not lost to an earlier weekly date.
  for (const lesson of booked) if (lesson.moved) weighBooked(lesson);

  // The sort is stable, so of two lessons at one instant the booked one keeps its credit.
  for (const lesson of [...booked.filter(({ moved }) => !moved), ...openings].sort(byStart)) {
    if ('status' in lesson) weighBooked(lesson);
    else weighOpening(lesson);
  }
  return result;
}

/** For each one-to-one enrollment, how many lessons are neither finished nor in `booked`. A group ends by itself. */
export function countLessonsLeft(family: Family, booked: Lesson[]): Map<string, number> {
  return new Map(
    family.enrollments
      .filter(({ type }) => type === 'VIP')
      .map(({ id, lessonCount, finishedLessons }) => [
        id,
        lessonCount - finishedLessons - booked.filter(({ enrollmentId }) => enrollmentId === id).length,
      ]),
  );
}

/**
 * Two weekly times that are apart all year can meet in the weeks when only one of their zones has changed its clocks.
 * Siblings can want one teacher's time, or a meeting's last seat.
 */
function clashAmong(chosen: Opening[], opening: Opening): SkipReason | undefined {
  const meanwhile = chosen.filter((other) => overlap(other, opening));
  if (meanwhile.some(({ studentId }) => studentId === opening.studentId)) return 'CHILD_BUSY';
  const rivals = meanwhile.filter(({ teacherId }) => teacherId === opening.teacherId).length;
  if (opening.groupPlace) return rivals < opening.groupPlace.freeSeats.length ? undefined : 'GROUP_FULL';
  return rivals > 0 ? 'TEACHER_BUSY' : undefined;
}
