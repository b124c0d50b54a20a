// What one plan may do to the snapshot that it was made from.
import { effectOf } from '../../src/server/planner/effect.ts';
import type { Family, Lesson } from '../../src/server/planner/family.ts';
import { plan, type Plan } from '../../src/server/planner/plan.ts';
import { startOfDate } from '../support/weekly-dates.ts';
import { cutoffOf, horizonOf, priceOf, startOf } from './promises.ts';
import type { School } from './school.ts';

const idsOf = (lessons: { id: string }[]) =>
  lessons
    .map(({ id }) => id)
    .sort()
    .join();

export function* planFaults(school: School, next: Plan) {
  const { before, after } = next;
  const was = new Map(before.lessons.map((lesson) => [lesson.id, lesson]));
  const is = new Map(after.lessons.map((lesson) => [lesson.id, lesson]));
  const booked = after.lessons.filter(({ id }) => !was.has(id));
  const withdrawn = before.lessons.filter(({ id }) => !is.has(id));
  const cancelled = after.lessons.filter(({ id, status }) => status === 'CANCELED' && was.get(id)?.status === 'BOOKED');

  for (const old of before.lessons) yield* changeFaults(school, old, is.get(old.id), after);
  for (const lesson of booked) {
    const { enrollmentId, teacherId, cost } = lesson;
    if (startOf(lesson) < cutoffOf(school) || startOf(lesson) > horizonOf(school))
      yield `booked inside the cutoff or past the horizon: ${enrollmentId}`;
    const enrollment = after.enrollments.find(({ id }) => id === enrollmentId)!;
    // A make-up costs what the cancelled lesson did, and one that comes back costs what it did.
    const earlier = [...before.shelf, ...before.lessons].filter(
      (old) => old.enrollmentId === enrollmentId && (old.id === lesson.makesUpId || startOf(old) === startOf(lesson)),
    );
    if (cost !== priceOf(school, enrollment, teacherId) && !earlier.some((old) => old.cost === cost))
      yield `a lesson is booked at the wrong cost: ${enrollmentId}`;
  }

  const effect = effectOf(next);
  const [said, done] = [effect, { booked, withdrawn, cancelled }].map((lists) =>
    [lists.booked, lists.withdrawn, lists.cancelled].map(idsOf).join(' / '),
  );
  const charge = cancelled.reduce((sum, { charged, cost }) => sum + (charged ? cost : 0), 0);
  if (said !== done || effect.charge !== charge) yield `a preview is not what its plan does: ${after.parent.id}`;
}

function* changeFaults(school: School, old: Lesson, lesson: Lesson | undefined, after: Family) {
  if (lesson === old) return;
  const { enrollmentId, status, charged, cost, moved } = old;
  const isLate = startOf(old) < cutoffOf(school);
  if (status !== 'BOOKED' && (lesson?.status !== status || lesson.charged !== charged))
    yield `an outcome has changed: ${enrollmentId}`;
  if (isLate && (!lesson || startOf(lesson) !== startOf(old)))
    yield `a lesson inside the cutoff is withdrawn or moved: ${enrollmentId}`;
  if (lesson && lesson.cost !== cost) yield `a booked lesson has changed its cost: ${enrollmentId}`;
  if (lesson?.charged && !charged && !isLate) yield `a lesson outside the cutoff is charged: ${enrollmentId}`;

  const waits = [...after.shelf, ...after.lessons].some(
    (each) => each.enrollmentId === enrollmentId && each.moved && startOf(each) === startOf(old),
  );
  const isGivenUp = after.withdrawals.some((each) => each.lesson.id === old.id && each.reason === 'ASKED');
  if (moved && !lesson && !waits && !isGivenUp && !isOnItsOwnDate(school, old))
    yield `a time that the family chose is forgotten: ${enrollmentId}`;
}

/** A lesson that was moved away and back need not wait on the shelf, since its weekly time books that date again. */
function isOnItsOwnDate(school: School, lesson: Lesson) {
  const { teacherId, occurrenceTeacherId, occurrenceSlot, occurrenceDate } = lesson;
  if (teacherId !== occurrenceTeacherId) return false;
  return startOfDate(occurrenceDate!, occurrenceSlot!, school.teacher(teacherId).zoneId) === startOf(lesson);
}

/** Planning a stored plan again books, withdraws and renumbers nothing. */
export function* restFaults(school: School, parentId: string) {
  const family = school.read(parentId);
  const { lessons } = plan(family).after;
  if (lessons.length !== family.lessons.length || lessons.some((lesson) => !family.lessons.includes(lesson)))
    yield `a second plan changes the lessons: ${parentId}`;
}
