// The difference between two snapshots, as rows to delete, insert and update.
import { termsOf } from '../modules/slots/terms.ts';
import { slotsCovered } from '../modules/slots/week.ts';
import type { WeeklyTime } from '../modules/slots/weekly-times.ts';
import type { Context } from '../platform/context.ts';
import { deleting, inserting, updating, type Write } from '../platform/database/bulk.ts';
import type { NewRow } from '../platform/database/database.ts';
import { isSameOccurrence } from './bookable-date.ts';
import {
  bookedOf,
  costOf,
  LESSON_COLUMNS,
  NO_OCCURRENCE,
  type Family,
  type Lesson,
  type SkippedDate,
} from './family.ts';
import type { Plan } from './plan.ts';

const ENROLLMENT_COLUMNS = [
  'id',
  'status',
  'suspendReason',
  'round',
  'lapsesAt',
  'lapsedHolds',
  'startedAt',
  'suspendedAt',
  'finishedAt',
  'canceledAt',
] as const;
const OCCURRENCE = ['occurrenceTeacherId', 'occurrenceSlot', 'occurrenceDate'] as const;
const MEETING_TIME = ['slot', 'slotDate', 'startsAt', 'endsAt'] as const;

export interface Writes {
  removals: Write[];
  additions: Write[];
}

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

export function timeWrites(plans: Plan[]): Writes {
  const own = compare(plans, ({ times }) => times.filter(({ groupId }) => !groupId), idOf);
  const seats = compare(
    plans,
    ({ times }) => times.filter(({ groupId }) => groupId),
    ({ enrollmentId, groupId }) => `${enrollmentId} ${groupId}`,
  );
  const hold = ['startsFrom', 'heldUntil'] as const;
  const handed = own.changed.filter(({ was, is }) => was.former !== is.former).map(({ is }) => is);
  const [left, placed] = [handed.map(({ id: weeklyTimeId }) => ({ weeklyTimeId })), [...own.added, ...handed]];
  const formerTerms = placed.flatMap(({ id: weeklyTimeId, former }) =>
    former.map(({ teacherId, slot, until }) => ({ weeklyTimeId, teacherId, slot, endsAt: new Date(until) })),
  );
  const newSeats = seats.added.flatMap((time) => {
    const { enrollmentId, groupId, seat, seats, startsFrom, heldUntil, transferred, keptCosts = null } = time;
    return groupId && seat && seats
      ? { enrollmentId, groupId, seat, seats, startsFrom, heldUntil, transferred: Boolean(transferred), keptCosts }
      : [];
  });

  return {
    removals: [
      deleting('weeklyTimes', pick(own.removed, ['id'])),
      deleting('formerTerms', left),
      deleting('slotHolds', left),
      deleting('groupSeats', pick(seats.removed, ['enrollmentId'])),
      // A family that takes a place leaves its waiting list, which also deletes the offer that held the place.
      deleting('waitlistEntries', pick(own.added, ['enrollmentId', 'teacherId', 'slot'])),
      deleting('waitlistEntries', pick(newSeats, ['enrollmentId', 'groupId'])),
    ],
    additions: [
      inserting('weeklyTimes', pick(own.added, ['id', 'teacherId', 'slot', 'duration', 'enrollmentId', ...hold])),
      inserting('formerTerms', formerTerms),
      inserting('slotHolds', placed.flatMap(slotHoldsOf)),
      inserting('groupSeats', newSeats),
      updating(
        'weeklyTimes',
        'id',
        pick(
          own.changed.map(({ is }) => is),
          ['id', 'teacherId', 'slot', ...hold],
        ),
      ),
      updating(
        'groupSeats',
        'enrollmentId',
        pick(
          seats.changed.map(({ is }) => is),
          ['enrollmentId', ...hold],
        ),
      ),
    ],
  };
}

/** A time that is handed back has two terms with one teacher, and holds that teacher's slots only once. */
function slotHoldsOf(time: WeeklyTime): NewRow<'slotHolds'>[] {
  const holds = termsOf(time).flatMap(({ teacherId, slot, duration }) =>
    slotsCovered(slot, duration).map((each) => ({ teacherId, slot: each, weeklyTimeId: time.id })),
  );
  return [...new Map(holds.map((hold) => [`${hold.teacherId} ${hold.slot}`, hold])).values()];
}

export function recordWrites(plans: Plan[]): Writes {
  const enrollments = compare(plans, (family) => family.enrollments, idOf);
  const leaves = compare(plans, (family) => family.leaves, idOf);
  const requests = compare(plans, (family) => family.requests, idOf);
  const skipped = compare(
    plans,
    ({ parent, skipped: dates }) => dates.map((date) => ({ ...date, parentId: parent.id })),
    (date: SkippedDate) => [date.enrollmentId, date.teacherId, date.startsAt.getTime(), date.reason].join(),
  );
  const timers = compare(
    plans,
    ({ parent, dueAt }) => (dueAt ? [{ parentId: parent.id, dueAt }] : []),
    ({ parentId }) => parentId,
  );
  const zones = plans.flatMap(({ before, after: { parent } }) =>
    parent.zoneId === before.parent.zoneId ? [] : { id: parent.id, zoneId: parent.zoneId },
  );

  return {
    removals: [
      deleting('leaves', pick(leaves.removed, ['id'])),
      deleting('planRequests', pick(requests.removed, ['id'])),
      deleting('skippedOccurrences', pick(skipped.removed, ['enrollmentId', 'teacherId', 'startsAt'])),
      deleting('planningTimers', pick(timers.removed, ['parentId'])),
    ],
    additions: [
      updating(
        'enrollments',
        'id',
        pick(
          enrollments.changed.map(({ is }) => is),
          ENROLLMENT_COLUMNS,
        ),
      ),
      updating('parents', 'id', zones),
      inserting('leaves', leaves.added),
      updating(
        'leaves',
        'id',
        pick(
          leaves.changed.map(({ is }) => is),
          ['id', 'startsAt', 'endsAt'],
        ),
      ),
      inserting('skippedOccurrences', skipped.added, 'do nothing'),
      inserting(
        'planningTimers',
        [...timers.added, ...timers.changed.map(({ is }) => is)],
        '(parent_id) do update set due_at = excluded.due_at',
      ),
    ],
  };
}

/** A record that has not changed is the same object in both snapshots. */
function compare<Item>(
  plans: Plan[],
  itemsOf: (family: Family) => Item[],
  keyOf: (item: Item) => string,
): { added: Item[]; changed: { was: Item; is: Item }[]; removed: Item[] } {
  const index = (families: Family[]): Map<string, Item> =>
    new Map(families.flatMap(itemsOf).map((item) => [keyOf(item), item]));
  const [old, present] = [index(plans.map(({ before }) => before)), index(plans.map(({ after }) => after))];
  return {
    added: [...present].flatMap(([key, item]) => (old.has(key) ? [] : [item])),
    removed: [...old].flatMap(([key, item]) => (present.has(key) ? [] : [item])),
    changed: [...present].flatMap(([key, is]) => {
      const was = old.get(key);
      return was && was !== is ? { was, is } : [];
    }),
  };
}

function idOf({ id }: { id: string }): string {
  return id;
}

function pick<Item, Key extends keyof Item>(items: Item[], keys: readonly Key[]): Pick<Item, Key>[] {
  return items.map((item) => Object.fromEntries(keys.map((key) => [key, item[key]])) as Pick<Item, Key>);
}
