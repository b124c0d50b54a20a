import type { Context } from '../../platform/context.ts';
import { deleting, inserting, updating } from '../../platform/database/bulk.ts';
import { isSameOccurrence } from '../bookable-date.ts';
import { bookedOf, costOf, LESSON_COLUMNS, NO_OCCURRENCE, type Lesson } from '../family.ts';
import type { Plan } from '../plan.ts';
import { compare, idOf, pick, type Writes } from './difference.ts';

const OCCURRENCE = ['occurrenceTeacherId', 'occurrenceSlot', 'occurrenceDate'] as const;
const MEETING_TIME = ['slot', 'slotDate', 'startsAt', 'endsAt'] as const;

/** The rows for lessons, their meetings, the shelf, and the credit that booked lessons reserve. */
export function lessonWrites(ctx: Context, plans: Plan[]): Writes {
  const { added, changed, removed } = compare(plans, (family) => family.lessons, idOf);
  const shelf = compare(plans, (family) => family.shelf, idOf);
  const revised = changed.filter(({ is }) => is.status === 'BOOKED');
  const moved = revised
    .filter(({ was, is }) => was.startsAt !== is.startsAt || was.teacherId !== is.teacherId)
    .map(({ is }) => is);
  const renamed = changed.filter(({ was, is }) => !isSameOccurrence(was, is)).map(({ is }) => is);
  // A group's meeting outlives any one child's place in it.
  const ownMeetings = (lessons: Lesson[]): Lesson[] =>
    lessons.filter(({ groupId }) => !groupId).map((lesson) => ({ ...lesson, id: lesson.meetingId }));
  // `settle` has already released what the cancelled lessons had reserved.
  const reserved = plans.map(({ before, after }) => ({
    parentId: after.parent.id,
    held: costOf(bookedOf(after)) - costOf(bookedOf(before)) + costOf(after.cancellations.map(({ lesson }) => lesson)),
  }));

  return {
    removals: [
      deleting('arrangements', pick(removed, ['id'])),
      deleting('meetings', pick(ownMeetings(removed), ['id'])),
      deleting('shelvedLessons', pick(shelf.removed, ['id'])),
      updating('meetings', 'id', pick(ownMeetings(moved), ['id', 'teacherId', ...MEETING_TIME])),
      updating(
        'arrangements',
        'id',
        // An occurrence's key is cleared here and the new one set below, since one lesson may take another's key.
        pick(
          revised.map(({ is }) => (renamed.includes(is) ? { ...is, ...NO_OCCURRENCE } : is)),
          ['id', 'startsAt', 'endsAt', 'moved', 'lessonId', 'revision', ...OCCURRENCE],
        ),
      ),
      updating(
        'arrangements',
        'id',
        renamed.flatMap(({ id, status }) => (status === 'BOOKED' ? [] : { id, ...NO_OCCURRENCE })),
      ),
    ],
    additions: [
      inserting('meetings', pick(ownMeetings(added), ['id', 'teacherId', 'seats', ...MEETING_TIME])),
      inserting(
        'arrangements',
        pick(added, LESSON_COLUMNS).map((row) => ({ ...row, createdAt: ctx.now })),
      ),
      updating('arrangements', 'id', pick(renamed, ['id', ...OCCURRENCE])),
      inserting('shelvedLessons', shelf.added),
      updating(
        'creditAccounts',
        'parentId',
        reserved.filter(({ held }) => held !== 0),
        { add: true },
      ),
    ],
  };
}
