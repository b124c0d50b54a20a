import type { Context } from '../platform/context.ts';
import type { Refusal } from '../platform/refusal.ts';
import { catchUp } from './changes/school.ts';
import { isDue, NOTHING_DONE, type Family } from './family.ts';
import { plan, type Plan } from './plan.ts';
import { readFamily, type Scope } from './snapshot.ts';

/** A change to one family's timetable. Its preview and its act are both made from this. */
export interface Change extends Scope {
  parentId: string;
  /**
   * Returns the changed snapshot, or the same one if the result already holds, or throws a refusal. It may read, and
   * never writes.
   */
  make: (family: Family, ctx: Context) => Family | Promise<Family>;
  /** A refusal that is known only once the change has been planned. */
  whyNot?: (plan: Plan) => Refusal | undefined;
}

/** The same plan that `carryOut` would apply. */
export async function preview(ctx: Context, change: Change): Promise<Plan> {
  const family = await readPlanned(ctx, change.parentId, change);
  return (await planChange(ctx, family, change)) ?? { before: family, after: family, openings: [], unpaid: [] };
}

/** Undefined if there is nothing to do. */
export async function planChange(ctx: Context, family: Family, change: Change): Promise<Plan | undefined> {
  const changed = await change.make(family, ctx);
  if (changed === family) return undefined;
  const next = plan(family, changed);
  const refusal = change.whyNot?.(next);
  if (refusal) throw refusal;
  return next;
}

/** The family as an act would find it: one that is due is planned first, here only in memory. */
export async function readPlanned(ctx: Context, parentId: string, scope?: Scope): Promise<Family> {
  return asPlanned(await readFamily(ctx, parentId, scope));
}

export function asPlanned(family: Family): Family {
  return isDue(family) ? { ...plan(family, catchUp(family)).after, ...NOTHING_DONE } : family;
}
