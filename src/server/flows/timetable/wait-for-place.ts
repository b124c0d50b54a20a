// Taking an offered place is an ordinary tap on it: see toggle-slot.ts.
import { lockParent } from '../../modules/accounts/parents.ts';
import { getTeacherWeek } from '../../modules/slots/teacher-week.ts';
import { slotAt } from '../../modules/slots/week.ts';
import { listWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import { getTeacher, lockTeachers } from '../../modules/teachers/teachers.ts';
import { getEnrollment } from '../../modules/enrollments/enrollments.ts';
import { addEntry, selectEntries } from '../../modules/waitlists/waitlists.ts';
import { holdersOf, judgeSlots } from '../../planner/bookable.ts';
import { readBookingState } from '../../planner/booking-state.ts';
import { refusalFor } from '../../planner/changes/times.ts';
import { endWaits, offerAfterCommit, offerPlaces } from '../../planner/waitlists.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';

interface Place {
  enrollmentId: string;
  teacherId: string;
  /** For a group, any of its slots. */
  slot: number;
}

/** Returns the entry's id. Joining again keeps the place in line. */
export function joinWaitlist(
  ctx: Context,
  parentId: string,
  { enrollmentId, teacherId, slot }: Place,
): Promise<string> {
  return transact(ctx, async (tx) => {
    const parent = await lockParent(tx, parentId);
    if ((await getEnrollment(tx, parentId, enrollmentId)).trial) throw new Refusal('TRIAL_CANNOT_WAIT');
    // This locks the teacher, and clears an offer that has just lapsed.
    await offerPlaces(tx, (await getTeacher(tx, teacherId)).id);
    const state = await readBookingState(tx, parent, teacherId, enrollmentId);
    const groupId = state.enrollment.type === 'GROUP' ? holdersOf(state.teacher).get(slot)?.groupId : undefined;

    const ownEntries = await selectEntries(tx.db).where('enrollmentId', '=', enrollmentId).execute();
    const known = ownEntries.find((entry) =>
      groupId ? entry.groupId === groupId : entry.teacherId === teacherId && entry.slot === slot,
    );
    if (known) return known.id;

    const { canWait, obstacle, own } = judgeSlots(state)(state.teacher)(slot);
    if (own || (obstacle === 'SLOT_TAKEN' && !canWait)) throw new Refusal('PLACE_IS_YOURS');
    if (!canWait) throw obstacle ? refusalFor(tx, obstacle) : new Refusal('PLACE_IS_FREE');
    const max = tx.settings.maxWeeklyTimes;
    if (ownEntries.length >= max) throw new Refusal('TOO_MANY_WAITLISTS', { max });
    return addEntry(tx, { parentId, enrollmentId, ...(groupId ? { groupId } : { teacherId, slot }) });
  });
}

/** Leaving also declines a place that is held for the family. A family that staff remove is told. */
export function leaveWaitlist(ctx: Context, parentId: string, id: string, byStaff = false): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockParent(tx, parentId);
    const own = selectEntries(tx.db).where('waitlistEntries.id', '=', id).where('parents.id', '=', parentId);
    const [listed] = await own.execute();
    if (!listed) throw new Refusal((await hasTakenOffer(tx, parentId, id)) ? 'PLACE_ALREADY_TAKEN' : 'NOT_FOUND');
    const { teacherId } = listed;
    await lockTeachers(tx, [teacherId]);
    // The entry may have lapsed while this waited for the teacher's lock.
    const ended = (await own.execute()).map((entry) => ({ entry, why: byStaff ? ('REMOVED' as const) : undefined }));
    await endWaits(tx, await getTeacherWeek(tx, teacherId), ended);
    await offerAfterCommit(tx, { teacherIds: [teacherId] });
  });
}

/** Taking a place deletes its entry, so only the offer's notice still says which place that was. */
async function hasTakenOffer(ctx: Context, parentId: string, entryId: string): Promise<boolean> {
  const offer = await ctx.db
    .selectFrom('notices')
    .select(['enrollmentId', 'facts'])
    .where('parentId', '=', parentId)
    .where('kind', '=', 'PLACE_OFFERED')
    .where('subjectId', '=', entryId)
    .executeTakeFirst();
  if (!offer) return false;
  const { teacherId, starts = [] } = offer.facts;
  return (await listWeeklyTimes(ctx, parentId)).some(
    (time) =>
      time.enrollmentId === offer.enrollmentId &&
      time.teacherId === teacherId &&
      starts.some((start) => slotAt(new Date(start), time.zoneId) === time.slot),
  );
}
