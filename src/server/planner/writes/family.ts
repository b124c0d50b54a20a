import { deleting, inserting, updating } from '../../platform/database/bulk.ts';
import type { SkippedDate } from '../family.ts';
import type { Plan } from '../plan.ts';
import { compare, idOf, pick, type Writes } from './difference.ts';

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

/** The rows for a family's enrollments, zone, leave and skipped dates, and for when it is next planned. */
export function familyWrites(plans: Plan[]): Writes {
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
