// Reads a group, lays it out, and writes its meetings. Each group takes a transaction of its own, with its members.
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import { listLessons } from '../modules/catalog/catalog.ts';
import { getGroup, type GroupRow } from '../modules/groups/groups.ts';
import { listTimesOfTeacher } from '../modules/slots/weekly-times.ts';
import { getTeacher } from '../modules/teachers/teachers.ts';
import { listTimeOff } from '../modules/teachers/time-off.ts';
import { before, DAY, HOUR, latest } from '../platform/clock.ts';
import { openContext, type Context } from '../platform/context.ts';
import { inserting, updating, writeTogether } from '../platform/database/bulk.ts';
import { afterCommit, transact } from '../platform/database/transaction.ts';
import { planFamilies } from './due.ts';
import { layOut, type GroupSnapshot } from './group-layout.ts';
import { lockTeachersAndPupils } from './locks.ts';

/** Lays out a group's meetings and plans its members. Safe to repeat. */
export function layOutGroup(ctx: Context, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const { teacherId } = await getGroup(tx, id);
    const families = await lockTeachersAndPupils(tx, [teacherId], () => listFamiliesOfGroup(tx, id));
    const group = await tx.db.selectFrom('groups').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
    if (!group) return;

    const snapshot = await readGroup(tx, group);
    // Judge the cutoff as of the change being followed, unless that would add a meeting in the past.
    const now = latest(group.dueSince ?? tx.now, before(tx.now, tx.settings.noticeHours * HOUR));
    const { meetings, spareIds } = layOut({ ...snapshot, now });
    const stored = new Map(snapshot.meetings.map((meeting) => [meeting.id, meeting]));
    const changed = meetings.filter((meeting) => stored.get(meeting.id) !== meeting);
    await writeTogether(tx.db, [
      updating(
        'meetings',
        'id',
        changed
          .filter(({ id }) => stored.has(id))
          .map(({ id, live, calledOff, lessonId }) => ({ id, live, calledOff, lessonId })),
      ),
      inserting(
        'meetings',
        changed
          .filter(({ id }) => !stored.has(id))
          .map(({ id, teacherId, groupId, lessonId, slot, slotDate, startsAt, endsAt, seats, live }) => ({
            ...{ id, teacherId, groupId, lessonId, slot, slotDate, startsAt, endsAt, seats, live },
          })),
      ),
      updating('groups', 'id', group.dueSince ? [{ id, dueSince: null }] : []),
    ]);

    await planFamilies(tx, families, (family) => family);
    await deleteSpareMeetings(tx, spareIds);
  });
}

export async function deleteSpareMeetings(ctx: Context, ids: string[]): Promise<void> {
  if (ids.length > 0)
    await sql`delete from meetings where id = any(${ids}::uuid[])
      and not exists (select from arrangements where meeting_id = meetings.id)`.execute(ctx.db);
}

/** Lays these groups out after the caller's transaction commits. After a crash, the timed task does it. */
export async function layOutAfterCommit(ctx: Context, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`update groups set due_since = coalesce(due_since, ${ctx.now}) where id = any(${ids}::uuid[])`.execute(
    ctx.db,
  );
  await afterCommit(ctx, async (later) => {
    for (const id of ids) {
      await yieldTurn();
      await layOutGroup(later.db.isTransaction ? later : await openContext(later), id);
    }
  });
}

/** The groups that must be laid out again. With `teacherId`, only that teacher's. */
export async function listGroupsDue(ctx: Context, teacherId?: string): Promise<string[]> {
  const due = await ctx.db.selectFrom('groups').selectAll().where('dueSince', 'is not', null).orderBy('id').execute();
  return due.filter((group) => (teacherId ?? group.teacherId) === group.teacherId).map(({ id }) => id);
}

/** `otherIds` are teachers to whom the group may be given. */
export async function readGroup(ctx: Context, group: GroupRow, otherIds: string[] = []): Promise<GroupSnapshot> {
  const { now, settings } = ctx;
  const since = before(group.dueSince ?? now, DAY);
  const { zoneId } = await getTeacher(ctx, group.teacherId);
  const times = (await listTimesOfTeacher(ctx, group.teacherId)).filter(({ groupId }) => groupId === group.id);
  const meetings = await ctx.db
    .selectFrom('meetings')
    .selectAll()
    .select(
      sql<boolean>`exists (select from arrangements where meeting_id = meetings.id and status = 'FINISHED')`.as(
        'isTaught',
      ),
    )
    .where('groupId', '=', group.id)
    .orderBy('startsAt')
    .execute();
  const teacherIds = [...new Set([group.teacherId, ...otherIds, ...meetings.map(({ teacherId }) => teacherId)])];
  const otherMeetings = await ctx.db
    .selectFrom('meetings')
    .select(['teacherId', 'startsAt', 'endsAt'])
    .where(sql<SqlBool>`teacher_id = any(${teacherIds}::uuid[]) and live and group_id is distinct from ${group.id}`)
    .where('startsAt', '>', since)
    .execute();
  return {
    ...{ now, settings, group, meetings, otherMeetings },
    times: times.map((time) => ({ ...time, zoneId })),
    lessonIds: (await listLessons(ctx, group.courseId)).map(({ id }) => id),
    timeOff: await listTimeOff(ctx, teacherIds, since),
  };
}

/** The families of a group's members, and of anyone who has given up a seat but still has a lesson in it. */
export async function listFamiliesOfGroup(ctx: Context, groupId: string): Promise<string[]> {
  const members = ctx.db
    .selectFrom('groupSeats')
    .innerJoin('enrollments', 'enrollments.id', 'groupSeats.enrollmentId')
    .select('parentId')
    .where('groupId', '=', groupId);
  const booked = ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .select('parentId')
    .where('groupId', '=', groupId)
    .where('status', '=', 'BOOKED');
  const shelved = ctx.db.selectFrom('shelvedLessons').select('parentId').where('groupId', '=', groupId);
  return (await members.union(booked).union(shelved).execute()).map(({ parentId }) => parentId);
}
