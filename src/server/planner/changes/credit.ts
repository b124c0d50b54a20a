// Adding and taking credit. The caller writes the ledger: before the plan when adding, and after it when taking.
import { cutoffAt } from '../../modules/enrollments/timing.ts';
import { cancellationNotice } from '../../modules/notices/tell-parent.ts';
import { bookedOf, costOf, freeCreditOf, type Family, type Lesson } from '../family.ts';
import { withdrawForNow } from './lessons.ts';

export function addCredit(family: Family, amount: number): Family {
  return { ...family, credit: family.credit + amount };
}

/** The most credit that can be taken away. Lessons inside the cutoff keep theirs. */
export function spareCreditOf(family: Family): number {
  return family.credit - costOf(bookedOf(family).filter(({ startsAt }) => startsAt < cutoffAt(family)));
}

/**
 * Withdraws the latest lessons until `amount` is free, which must not exceed the spare credit. The parent is told of
 * each lesson, unless she asked for this and saw its preview.
 */
export function takeCredit(family: Family, amount: number, { isAskedByParent = false } = {}): Family {
  let missing = amount - freeCreditOf(family);
  const inTheWay: Lesson[] = [];
  for (const lesson of bookedOf(family).reverse()) {
    if (missing <= 0 || lesson.startsAt < cutoffAt(family)) break;
    if (lesson.cost === 0) continue;
    inTheWay.unshift(lesson);
    missing -= lesson.cost;
  }
  const notices = [
    ...family.notices,
    ...(isAskedByParent ? [] : inTheWay.map((lesson) => cancellationNotice(lesson, 'UNPAID'))),
  ];
  return addCredit(withdrawForNow({ ...family, notices }, inTheWay, 'UNPAID'), -amount);
}
