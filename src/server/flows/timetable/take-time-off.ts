import { randomUUID } from 'node:crypto';
import { isLostForGood, listLostToAbsence } from '../../modules/arrangements/absences.ts';
import { getMeeting } from '../../modules/arrangements/meetings.ts';
import { listGroupsMeetingIn } from '../../modules/groups/groups.ts';
import { tellOfReopening, tellTeachersOfClosure } from '../../modules/notices/tell-of-time-off.ts';
import {
  addTimeOff,
  deleteTimeOff,
  findTimeOff,
  isAwayFrom,
  type Absence,
  type TimeOffRow,
} from '../../modules/teachers/time-off.ts';
import { planAfterCommit, planFamilies } from '../../planner/due.ts';
import { NO_EFFECT, type Effect } from '../../planner/effect.ts';
import { layOutAfterCommit, layOutGroup } from '../../planner/groups.ts';
import { lockEveryTeacher, lockTeachersAndPupils } from '../../planner/locks.ts';
import { digest, planIdOf, refuseIfChanged } from '../../planner/plan-id.ts';
import { listLatecomers, markDue, type Cause } from '../../planner/requests.ts';
import { listFamiliesIn, previewTimeOffChange, type TimeOffChange } from '../../planner/time-off-preview.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { giveToSubstitute, refuseUnfitSubstitute } from './give-to-substitute.ts';

interface Cover {
  meetingId: string;
  teacherId: string;
}

export type TimeOffEffect = Effect & { families: number; planId: string };

export async function previewTimeOff(ctx: Context, absence: Absence, covers: Cover[] = []): Promise<TimeOffEffect> {
  if (await findRepeated(ctx, absence, covers)) return { ...NO_EFFECT, families: 0, planId: planIdOf(NO_EFFECT) };
  return previewChange(ctx, await changeToAdd(ctx, absence, covers));
}

/**
 * Adds time off and returns its id. Its dates are skipped free, and each group that loses one is extended. Repeating it
 * adds nothing.
 */
export function takeTimeOff(ctx: Context, absence: Absence, covers: Cover[] = [], planId?: string): Promise<string> {
  return transact(ctx, async (tx) => {
    const earlier = await findRepeated(tx, absence, covers);
    if (earlier) return earlier.id;
    const timeOffId = randomUUID();
    const { marked, unmarked } = await lockAll(tx, absence, covers, { timeOffId });
    const rival = await findRepeated(tx, absence, covers);
    if (rival) return rival.id;
    const change = await changeToAdd(tx, absence, covers, timeOffId);
    await refuseOutdated(tx, change, planId);

    const { timeOff } = change;
    for (const [meetingId, teacherId] of change.substitutes) await giveToSubstitute(tx, meetingId, teacherId);
    await addTimeOff(tx, timeOff);
    if (!timeOff.teacherId) await tellTeachersOfClosure(tx, timeOff);
    await markDue(tx, unmarked, { timeOffId });
    await planAll(tx, timeOff, [...marked, ...unmarked]);
    return timeOff.id;
  });
}

export function previewRemoval(ctx: Context, timeOff: TimeOffRow): Promise<TimeOffEffect> {
  return previewChange(ctx, changeToRemove(timeOff));
}

/** Lessons that the time off cancelled stay cancelled. */
export function removeTimeOff(ctx: Context, timeOff: TimeOffRow, planId?: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const { marked, unmarked } = await lockAll(tx, timeOff, [], {});
    await refuseOutdated(tx, changeToRemove(timeOff), planId);
    await deleteTimeOff(tx, timeOff.id);
    await tellOfReopening(tx, timeOff.id);
    await markDue(tx, unmarked);
    await planAll(tx, timeOff, [...marked, ...unmarked]);
  });
}

/** The same time off, if it has been added. Success would then be untrue for a substitute who has not got her lesson. */
async function findRepeated(ctx: Context, absence: Absence, covers: Cover[]): Promise<{ id: string } | undefined> {
  const timeOff = await findTimeOff(ctx, absence);
  if (!timeOff) return undefined;
  for (const { meetingId, teacherId } of covers) {
    const meeting = await ctx.db
      .selectFrom('meetings')
      .select('teacherId')
      .where('id', '=', meetingId)
      .executeTakeFirst();
    if (meeting?.teacherId !== teacherId) throw new Refusal('TIME_OFF_ALREADY_ADDED');
  }
  return timeOff;
}

async function changeToAdd(ctx: Context, absence: Absence, covers: Cover[], id = randomUUID()): Promise<TimeOffChange> {
  const substitutes = new Map(covers.map(({ meetingId, teacherId }) => [meetingId, teacherId]));
  for (const [meetingId, teacherId] of substitutes) {
    const meeting = await getMeeting(ctx, meetingId);
    if (!absence.teacherId || !isAwayFrom(absence, meeting)) throw notFound();
    await refuseUnfitSubstitute(ctx, meeting, teacherId);
  }
  return { timeOff: { ...absence, id }, isUndone: false, substitutes };
}

function changeToRemove(timeOff: TimeOffRow): TimeOffChange {
  return { timeOff, isUndone: true, substitutes: new Map() };
}

async function previewChange(ctx: Context, change: TimeOffChange): Promise<TimeOffEffect> {
  // The id is computed first, so that it never covers a lesson that the preview does not show.
  const closureId = change.timeOff.teacherId ? undefined : await idOfClosure(ctx, change);
  const effect = await previewTimeOffChange(ctx, change);
  return { ...effect, planId: closureId ?? planIdOf(effect) };
}

async function refuseOutdated(ctx: Context, change: TimeOffChange, planId: string | undefined): Promise<void> {
  if (!planId) return;
  const present = change.timeOff.teacherId ? (await previewChange(ctx, change)).planId : await idOfClosure(ctx, change);
  refuseIfChanged(planId, () => present);
}

/**
 * In a whole school some timetable changes every minute, so a closure's `planId` covers only the lessons that it
 * cancels for good.
 */
async function idOfClosure(ctx: Context, { timeOff, isUndone }: TimeOffChange): Promise<string> {
  const lost = isUndone ? [] : await listLostToAbsence(ctx, timeOff);
  return digest([lost.filter((lesson) => isLostForGood(ctx, lesson)).map(({ id }) => id)]);
}

/**
 * Returns the families concerned. A closure locks none of them, and only waits for the bookings under way. Nobody can
 * book from then until it commits, so it marks most of the families due beforehand.
 */
async function lockAll(
  ctx: Context,
  absence: Absence,
  covers: Cover[],
  cause: Cause,
): Promise<{ marked: string[]; unmarked: string[] }> {
  if (!absence.teacherId) {
    const marked = await listFamiliesIn(ctx, absence);
    await markDue(ctx, marked, cause);
    await lockEveryTeacher(ctx);
    return { marked, unmarked: await listLatecomers(ctx, absence, marked) };
  }
  const teacherIds = [absence.teacherId, ...covers.map(({ teacherId }) => teacherId)];
  return { marked: [], unmarked: await lockTeachersAndPupils(ctx, teacherIds, () => listFamiliesIn(ctx, absence)) };
}

/**
 * Lays out the groups first, so that their members get the new dates. After a closure, families are planned after the
 * commit, in batches.
 */
async function planAll(ctx: Context, absence: Absence, families: string[]): Promise<void> {
  const groupIds = (await listGroupsMeetingIn(ctx, absence)).map(({ id }) => id);
  if (absence.teacherId) {
    for (const id of groupIds) await layOutGroup(ctx, id);
    await planFamilies(ctx, families);
  } else {
    await layOutAfterCommit(ctx, groupIds);
    await planAfterCommit(ctx, families);
  }
}
