// Lock, read, plan and write, for one family.
import { lockParent } from '../modules/accounts/parents.ts';
import type { Context } from '../platform/context.ts';
import { transact } from '../platform/database/transaction.ts';
import { commit, MAX_RACES, planFamilies } from './due.ts';
import { effectOf } from './effect.ts';
import { isDue, type Family } from './family.ts';
import { shareTeachersOf } from './locks.ts';
import { planIdOf, refuseIfChanged } from './plan-id.ts';
import { planChange, type Change } from './preview.ts';
import { readFamily, type Scope } from './snapshot.ts';

/**
 * Applies a change as its preview described it. Given the preview's `planId`, refuses if the effect has changed since.
 */
export function carryOut(ctx: Context, change: Change, planId?: string): Promise<Family> {
  return transact(ctx, async (tx) => {
    for (let race = 1; ; race++) {
      const family = await lockFamily(tx, change.parentId, change);
      const next = await planChange(tx, family, change);
      if (!next) return family;
      refuseIfChanged(planId, () => planIdOf(effectOf(next)));
      const lost = await commit(tx, [next]);
      if (!lost) return next.after;
      if (race === MAX_RACES) throw lost;
    }
  });
}

/**
 * Plans a family again after a payment, an outcome or anything else already written in this transaction. `follow` makes
 * any further change to the timetable that the event calls for.
 */
export function replan(ctx: Context, parentId: string, follow?: (family: Family) => Family): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockParent(tx, parentId);
    await planFamilies(tx, [parentId], follow ?? ((family) => family));
  });
}

/** Locks the parent and keeps the family's teachers from changing. A family that is due is planned first. */
export async function lockFamily(ctx: Context, parentId: string, scope: Scope = {}): Promise<Family> {
  await lockParent(ctx, parentId);
  await shareTeachersOf(ctx, [parentId], scope.teacherIds);
  const family = await readFamily(ctx, parentId, scope);
  if (!isDue(family)) return family;
  await planFamilies(ctx, [parentId]);
  return readFamily(ctx, parentId, scope);
}
