// How far a family's credit reaches. The parent's "covered until" and the console's "running out" both come from here.
import { after, byStart, DAY } from '../platform/clock.ts';
import { allot } from './allot.ts';
import { bookedOf, type Family, type Lesson } from './family.ts';

const LOOK_AHEAD = 366 * DAY;

interface Reach {
  covered: Pick<Lesson, 'enrollmentId' | 'startsAt' | 'endsAt'>[];
  /** The start of the last lesson to come that is covered, before the first that is not. */
  lastCovered?: Date;
  firstUnpaid?: Date;
}

/** What the planner would book if its horizon were at `until`. */
export function reachOf(family: Family, until = after(family.now, LOOK_AHEAD)): Reach {
  const { toBook, toWithdraw, unpaid } = allot(family, until);
  const lost = toWithdraw.map(({ lesson }) => lesson);
  const covered = [...bookedOf(family).filter((lesson) => !lost.includes(lesson)), ...toBook];
  const firstUnpaid = [...unpaid, ...lost].sort(byStart)[0]?.startsAt;
  const lastCovered = covered
    .filter(({ startsAt }) => startsAt > family.now && (!firstUnpaid || startsAt < firstUnpaid))
    .sort(byStart)
    .at(-1)?.startsAt;
  return { covered, lastCovered, firstUnpaid };
}
