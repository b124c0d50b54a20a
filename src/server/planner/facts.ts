// What a planned snapshot says of a family, for the console's views.
import { RUNNING_OUT_DAYS } from '../../contract/family-views.ts';
import { lessonCost } from '../modules/credits/prices.ts';
import type { PlannedFacts } from '../modules/families/facts.ts';
import { after, DAY, latest, WEEK } from '../platform/clock.ts';
import { bookedOf, freeCreditOf, timesOf, type Enrollment, type Family } from './family.ts';
import { horizon } from './horizon.ts';
import { reachOf } from './reach.ts';

/** A running family is planned daily, so a balance that ends later than this is stored in good time by a later plan. */
const FAR_OFF = RUNNING_OUT_DAYS * DAY + WEEK;

export function factsOf(family: Family): PlannedFacts {
  const stopped = family.enrollments.find((enrollment) => waitsForCredit(family, enrollment));
  return {
    parentId: family.parent.id,
    firstBookedAt: bookedOf(family)[0]?.startsAt ?? null,
    runsOutAt: stopped ? (stopped.suspendedAt ?? family.now) : endOfBalance(family),
    hasCredit: family.credit > 0,
    isStopped: stopped !== undefined,
  };
}

function waitsForCredit(family: Family, { id, suspendReason, credits }: Enrollment): boolean {
  if (suspendReason !== 'INSUFFICIENT') return false;
  const [time] = timesOf(family, id);
  return freeCreditOf(family) < (time ? lessonCost(credits, time.priceFactor) : credits);
}

function endOfBalance(family: Family): Date | null {
  // Most balances reach far. A few weeks' dates show that, at a tenth of the cost of a year's.
  const farOff = after(family.now, FAR_OFF);
  const soon = reachOf(family, latest(horizon(family), after(farOff, WEEK)));
  if (soon.lastCovered && soon.lastCovered >= farOff) return null;
  const { lastCovered, firstUnpaid } = reachOf(family);
  return firstUnpaid ? (lastCovered ?? family.now) : null;
}
