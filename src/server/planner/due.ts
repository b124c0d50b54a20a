// Plans the families that are due because time has passed or the school has changed. Never all in one transaction.
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { isEnrolled } from '../../contract/transitions.ts';
import { lockParents, lockParentsIfFree } from '../modules/accounts/parents.ts';
import { termsOf } from '../modules/slots/terms.ts';
import { openContext, type Context, type Runtime } from '../platform/context.ts';
import { afterCommit, transact } from '../platform/database/transaction.ts';
import { tryToApply } from './apply.ts';
import { catchUp } from './changes/school.ts';
import { compareLessons } from './effect.ts';
import { isDue, type Family } from './family.ts';
import { shareTeachersOf } from './locks.ts';
import { plan, type Plan } from './plan.ts';
import { listFamiliesDue, markDue, markWaitingFor } from './requests.ts';
import { readFamilies } from './snapshot.ts';
import { noteTaken } from './surroundings.ts';
import { offerAfterCommit } from './waitlists.ts';

/** Small enough that a batch holds a family, or the embedded database's one connection, for only some milliseconds. */
export const BATCH = 10;
/** The tick may have every family to plan, and larger batches need fewer statements. */
const TICK_BATCH = 25;
const LANES = 3;
/** A backstop only: each race is lost to a committed transaction, which the next snapshot shows. */
export const MAX_RACES = 20;

type Follow = (family: Family) => Family;

interface BatchOptions {
  size?: number;
  follow?: Follow;
  onProgress?: (done: number) => void;
  onFailure?: (error: unknown) => void;
}

/** The timed task. Batches run side by side, so that one is planned while PostgreSQL works on another. */
export async function planDueFamilies(runtime: Runtime, onFailure?: BatchOptions['onFailure']): Promise<void> {
  const ctx = await openContext(runtime);
  const due = await listFamiliesDue(ctx);
  const share = Math.ceil(due.length / TICK_BATCH / LANES) * TICK_BATCH;
  const lanes = Array.from({ length: LANES }, (_, lane) => due.slice(lane * share, (lane + 1) * share));
  await Promise.all(lanes.map((parentIds) => planInBatches(ctx, parentIds, { size: TICK_BATCH, onFailure })));
}

/** Marks families due and plans them after the commit. Call it on changing anything that their plans read. */
export async function replanAfterCommit(ctx: Context, parentIds: string[]): Promise<void> {
  await markDue(ctx, parentIds);
  await planAfterCommit(ctx, parentIds);
}

/**
 * Plans these families after the caller's transaction commits, and before its call answers. After a crash, the timed
 * task plans them.
 */
export function planAfterCommit(ctx: Context, parentIds: string[]): Promise<void> {
  return parentIds.length > 0 ? afterCommit(ctx, (later) => planInBatches(later, parentIds)) : Promise.resolve();
}

/**
 * A family that is locked, or whose plan fails, holds up no other: it is tried alone at the end, and failing that stays
 * due.
 */
export async function planInBatches(
  ctx: Context,
  parentIds: string[],
  { size = BATCH, follow, onProgress, onFailure }: BatchOptions = {},
): Promise<void> {
  if (ctx.db.isTransaction) {
    await lockParents(ctx, parentIds);
    return planFamilies(ctx, parentIds, follow);
  }

  const alone: string[] = [];
  for (let done = 0; done < parentIds.length; done += size) {
    onProgress?.(done);
    // The embedded database answers without yielding to the event loop, so other requests would never be read.
    await yieldTurn();
    const batch = parentIds.slice(done, done + size);
    // A fresh context for each batch, so that a long run books by the present time.
    const planned = await transact(await openContext(ctx), async (tx) => {
      const free = await lockParentsIfFree(tx, batch);
      await planFamilies(tx, free, follow);
      return free;
    }).catch((): string[] => []);
    alone.push(...batch.filter((id) => !planned.includes(id)));
  }

  for (const parentId of alone) {
    await yieldTurn();
    await transact(await openContext(ctx), (tx) => planInBatches(tx, [parentId], { follow })).catch(
      (error: unknown) => {
        ctx.log.error({ err: error, parentId }, 'A family could not be planned');
        onFailure?.(error);
      },
    );
  }
}

/** The caller has locked the parents. With no change to `follow`, only the families that are due are planned. */
export async function planFamilies(ctx: Context, parentIds: string[], follow?: Follow): Promise<void> {
  if (parentIds.length === 0) return;
  await shareTeachersOf(ctx, parentIds);
  for (let race = 1; ; race++) {
    const { families } = await readFamilies(ctx, parentIds);
    const plans = families
      .filter((family) => follow ?? isDue(family))
      .map((family) => noteTaken(plan(family, follow ? follow(catchUp(family)) : catchUp(family))));
    const lost = plans.length > 0 ? await commit(ctx, plans) : undefined;
    if (!lost) return;
    if (race === MAX_RACES) throw lost;
  }
}

/**
 * Writes the plans, or returns the error of a lost race. Families that were skipping a time now freed are planned next.
 */
export async function commit(ctx: Context, plans: Plan[]): Promise<Error | undefined> {
  const lost = await tryToApply(ctx, plans);
  if (lost) return lost;
  const freed = plans.flatMap((next) => {
    const { withdrawn, rescheduled } = compareLessons(next);
    const cancelled = next.after.cancellations.map(({ lesson }) => lesson);
    return [...withdrawn, ...cancelled, ...rescheduled.map((lesson) => ({ ...lesson, startsAt: lesson.from }))];
  });
  await planAfterCommit(ctx, await markWaitingFor(ctx, freed));
  await offerAfterCommit(ctx, { teacherIds: plans.flatMap(teachersFreed), parentIds: plans.flatMap(ifCourseClosed) });
  return undefined;
}

/** The teachers who get a slot or a seat back, from a time that is given up or handed over. */
function teachersFreed({ before, after }: Plan): string[] {
  return before.times.flatMap((time) => {
    const now = after.times.find(({ id, enrollmentId }) => id === time.id && enrollmentId === time.enrollmentId);
    return now?.former === time.former ? [] : termsOf(time).map(({ teacherId }) => teacherId);
  });
}

/** The family's id if one of its courses has closed, since a closed course leaves its waiting lists. */
function ifCourseClosed({ before, after }: Plan): string[] {
  const isClosed = after.enrollments.some((each) => !isEnrolled(each.status) && !before.enrollments.includes(each));
  return isClosed ? [after.parent.id] : [];
}
