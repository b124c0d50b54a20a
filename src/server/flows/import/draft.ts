// Works an import out in memory. It locks and writes nothing, and lets other requests through as it goes.
import { createHash } from 'node:crypto';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Progress } from '../../../contract/progress.ts';
import type { Household } from '../../modules/import/households.ts';
import { noEffects, type Effects } from '../../modules/import/result.ts';
import type { SlotPick } from '../../modules/import/slot-picks.ts';
import type { Family } from '../../planner/family.ts';
import type { Plan } from '../../planner/plan.ts';
import { readFamilies } from '../../planner/snapshot.ts';
import type { Context } from '../../platform/context.ts';
import { addHouseholds, type Unplanned } from './add-households.ts';
import { Additions } from './additions.ts';
import { bookTimes, type Timetables } from './book-times.ts';
import { matchAccounts, type Account } from './match-accounts.ts';

/** Small enough that no statement, and no pause between two, keeps another request waiting for long. */
export const ROWS_AT_A_TIME = 200;

/** All that the school has of the file's families and teachers. */
interface Basis extends Timetables {
  batches: { households: Household[]; accountsOf: (household: Household) => Account[] }[];
  parentIds: string[];
  teacherIds: string[];
  /** Differs if anything that the draft depends on has changed. */
  fingerprint: string;
}

export interface Draft extends Pick<Basis, 'parentIds' | 'teacherIds' | 'fingerprint'> {
  effects: Effects;
  additions: Additions[];
  plans: Plan[];
  /** The families to plan once the draft is written. */
  dueIds: string[];
}

export async function draftImport(
  ctx: Context,
  households: Household[],
  onProgress?: (progress: Progress) => void,
): Promise<Draft> {
  const basis = await readBasis(ctx, households);
  const effects = noEffects();
  const claimed = new Map<string, number>();
  const additions: Additions[] = [];
  const unplanned: Unplanned[] = [];
  for (const [place, { households: batch, accountsOf }] of basis.batches.entries()) {
    onProgress?.({ stage: 'FAMILIES', done: place * ROWS_AT_A_TIME, total: households.length });
    await yieldTurn();
    const added = addHouseholds(ctx, batch, accountsOf, claimed, effects);
    additions.push(added.additions);
    unplanned.push(...added.unplanned);
  }

  const plans = await bookTimes(ctx, unplanned, basis, effects, (done) =>
    onProgress?.({ stage: 'LESSONS', done, total: unplanned.length }),
  );
  const { parentIds, teacherIds, fingerprint } = basis;
  return {
    parentIds,
    teacherIds,
    fingerprint,
    effects,
    additions,
    plans,
    dueIds: unplanned.map(({ parentId }) => parentId),
  };
}

export async function readBasis(ctx: Context, households: Household[]): Promise<Basis> {
  const picksOf = ({ children }: Household): SlotPick[] =>
    children.flatMap(({ studies }) => studies.flatMap(({ picks }) => picks));
  const teacherIds = [...new Set(households.flatMap(picksOf).map(({ teacher }) => teacher.id))].sort();
  const { school } = await readFamilies(ctx, [], { teacherIds });
  const hash = createHash('sha256').update(JSON.stringify([school.teachers, school.timeOff]));
  const batches: Basis['batches'] = [];
  const parentIds: string[] = [];
  const families = new Map<string, Family>();

  for (let done = 0; done < households.length; done += ROWS_AT_A_TIME) {
    await yieldTurn();
    const batch = households.slice(done, done + ROWS_AT_A_TIME);
    const accountsOf = await matchAccounts(ctx, batch);
    batches.push({ households: batch, accountsOf });
    const accounts = batch.flatMap(accountsOf);
    parentIds.push(...accounts.map(({ parent }) => parent.id));

    const booking = batch.filter((household) => picksOf(household).length > 0).flatMap(accountsOf);
    const read =
      booking.length > 0
        ? await readFamilies(
            ctx,
            booking.map(({ parent }) => parent.id),
          )
        : undefined;
    for (const family of read?.families ?? []) families.set(family.parent.id, family);
    for (const [id, meetings] of read?.school.meetings ?? []) school.meetings.set(id, meetings);
    for (const [id, meetings] of read?.school.groupMeetings ?? []) school.groupMeetings.set(id, meetings);

    const timetables = read?.families.map(({ credit, enrollments, times, lessons, leaves }) => [
      credit,
      enrollments,
      times,
      lessons,
      leaves,
    ]);
    hash.update(
      JSON.stringify([accounts.map((account) => ({ ...account, matches: [...account.matches] })), timetables]),
    );
  }
  return { school, families, batches, parentIds, teacherIds, fingerprint: hash.digest('hex') };
}
