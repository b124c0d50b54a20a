import { termsOf } from '../../modules/slots/terms.ts';
import { slotsCovered } from '../../modules/slots/week.ts';
import type { WeeklyTime } from '../../modules/slots/weekly-times.ts';
import { deleting, inserting, updating } from '../../platform/database/bulk.ts';
import type { NewRow } from '../../platform/database/database.ts';
import type { Plan } from '../plan.ts';
import { compare, idOf, pick, type Writes } from './difference.ts';

/** The rows for weekly times, their slot holds, and seats in groups. */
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
