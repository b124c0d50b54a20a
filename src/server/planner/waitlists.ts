// Writes the offers that waiting lists call for, and tells the families. Until then `held-places.ts` keeps the places.
import { sql } from 'kysely';
import { nextWeek } from '../modules/enrollments/timing.ts';
import { notifyAll, type NewNotice } from '../modules/notices/notify.ts';
import { getTeacherWeek, selectTeacherWeeks, type TeacherWeek } from '../modules/slots/teacher-week.ts';
import { firstStart } from '../modules/slots/week.ts';
import { lockTeachers } from '../modules/teachers/teachers.ts';
import {
  holdPlaces,
  LIST_TEACHER_ID,
  removeEntries,
  selectEntries,
  type WaitlistEntry,
} from '../modules/waitlists/waitlists.ts';
import { after, HOUR } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { compiledOnce, uuids } from '../platform/database/compiled-once.ts';
import { afterCommit, transact } from '../platform/database/transaction.ts';
import { groupBy } from '../platform/group-by.ts';
import { decideTurns, type Turns } from './offers.ts';

/** The waiting lists to look at: those of these teachers, and those that these families are on. */
interface Touched {
  teacherIds?: string[];
  parentIds?: string[];
}

const selectTouched = compiledOnce((db, teacherIds: string[], parentIds: string[]) =>
  db
    .selectFrom('waitlistEntries')
    .leftJoin('groups', 'groups.id', 'waitlistEntries.groupId')
    .select(LIST_TEACHER_ID.as('teacherId'))
    .distinct()
    .where(
      sql<boolean>`waitlist_entries.teacher_id = any(${uuids(teacherIds)}) or parent_id = any(${uuids(parentIds)})
        or group_id = any(array(select id from groups where teacher_id = any(${uuids(teacherIds)})))`,
    ),
);

/**
 * Makes offers after the caller's transaction commits, and before its call answers. After a crash, the timed task does
 * it.
 */
export function offerAfterCommit(ctx: Context, { teacherIds = [], parentIds = [] }: Touched): Promise<void> {
  if (teacherIds.length + parentIds.length === 0) return Promise.resolve();
  return afterCommit(ctx, async (later) => {
    const touched = (await selectTouched(later.db, teacherIds, parentIds)).map(({ teacherId }) => teacherId);
    for (const teacherId of await listTeachersWithTurns(later, touched)) await offerPlaces(later, teacherId);
  });
}

/**
 * The teachers, among these or all, whose lists need an offer made or ended. It takes no lock, so an idle list holds up
 * no booking.
 */
export async function listTeachersWithTurns(ctx: Context, teacherIds?: string[]): Promise<string[]> {
  const lists = groupBy(await listEntries(ctx, teacherIds), ({ teacherId }) => teacherId);
  if (lists.size === 0) return [];
  const teachers = await selectTeacherWeeks(ctx.db, ctx.now)
    .where(sql<boolean>`id = any(${uuids([...lists.keys()])})`)
    .execute();
  return teachers.flatMap((teacher) => {
    const { ended, offers } = decideTurns(ctx, teacher, lists.get(teacher.id) ?? []);
    return ended.length + offers.length > 0 ? teacher.id : [];
  });
}

/** Ends the entries that have lapsed or can never be met, and holds each free place for the first in line. */
export function offerPlaces(ctx: Context, teacherId: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockTeachers(tx, [teacherId]);
    const teacher = await getTeacherWeek(tx, teacherId);
    const { ended, offers } = decideTurns(tx, teacher, await listEntries(tx, [teacherId]));
    await endWaits(tx, teacher, ended);

    const until = after(tx.now, tx.settings.offerHoldHours * HOUR);
    const places = offers.map(({ entry, place }) => ({ id: entry.id, place }));
    await holdPlaces(tx, places, until);
    await notifyAll(
      tx,
      offers.map(({ entry }) => ({ ...about(tx, teacher, entry), kind: 'PLACE_OFFERED', happensAt: until })),
    );
  });
}

/**
 * Ends a group's waiting list. The caller has locked the teacher. Call it while the group still has its times, which
 * the notices name.
 */
export async function closeWaitlist(ctx: Context, group: { id: string; teacherId: string }): Promise<void> {
  const entries = await selectEntries(ctx.db).where('groupId', '=', group.id).execute();
  if (entries.length === 0) return;
  const ended = entries.map((entry) => ({ entry, why: 'GROUP_ENDED' as const }));
  await endWaits(ctx, await getTeacherWeek(ctx, group.teacherId), ended);
}

export async function endWaits(ctx: Context, teacher: TeacherWeek, ended: Turns['ended']): Promise<void> {
  await removeEntries(
    ctx,
    ended.map(({ entry }) => entry),
  );
  const notices = ended.flatMap(({ entry, why }): NewNotice[] => {
    const notice = about(ctx, teacher, entry);
    return why ? [{ ...notice, kind: 'WAIT_ENDED', facts: { ...notice.facts, waitEnd: why } }] : [];
  });
  await notifyAll(ctx, notices);
}

/** The weekly times that an entry waits for: its own, or all of its group's. */
export function slotsAwaited({ times }: TeacherWeek, { slot, groupId }: WaitlistEntry): number[] {
  return slot === null ? times.flatMap((time) => (time.groupId === groupId ? time.slot : [])) : [slot];
}

async function listEntries(ctx: Context, teacherIds?: string[]): Promise<WaitlistEntry[]> {
  if (teacherIds?.length === 0) return [];
  const all = selectEntries(ctx.db);
  return (teacherIds ? all.where(sql<boolean>`${LIST_TEACHER_ID} = any(${uuids(teacherIds)})`) : all).execute();
}

function about(ctx: Context, teacher: TeacherWeek, entry: WaitlistEntry) {
  const { id, parentId, enrollmentId, zoneId } = entry;
  const starts = slotsAwaited(teacher, entry)
    .map((slot) => firstStart({ slot, zoneId: teacher.zoneId }, nextWeek(ctx, zoneId)).startsAt.toISOString())
    .sort();
  return { parentId, enrollmentId, subjectId: id, cause: id, facts: { teacherId: teacher.id, starts } };
}
