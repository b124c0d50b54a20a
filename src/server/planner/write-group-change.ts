// Carries out what `judgeGroupChange` planned, and tells the families and the teachers.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { MeetingRow } from '../modules/arrangements/meetings.ts';
import { lessonCost } from '../modules/credits/prices.ts';
import { getGroup } from '../modules/groups/groups.ts';
import { notifyAll } from '../modules/notices/notify.ts';
import { tellOfMove } from '../modules/notices/tell-parent.ts';
import { bookWeeklyTime } from '../modules/slots/weekly-times.ts';
import { selectEntries } from '../modules/waitlists/waitlists.ts';
import { byStart } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { deleting, inserting, updating, writeTogether } from '../platform/database/bulk.ts';
import type { GroupFacts } from '../platform/database/tables/notices.ts';
import type { Localized } from '../platform/texts/localized.ts';
import { followOnShelf, hasMoved, listLost, type GroupDraft } from './changes/group-change.ts';
import { withdraw } from './changes/lessons.ts';
import { planAfterCommit, planFamilies } from './due.ts';
import { bookedOf, type Family, type Lesson } from './family.ts';
import type { GroupPlan } from './group-change.ts';
import { weeklyStarts } from './group-news.ts';
import { deleteSpareMeetings, listFamiliesOfGroup } from './groups.ts';
import { lockTeachersAndPupils } from './locks.ts';
import { markWaitingFor } from './requests.ts';
import { offerAfterCommit } from './waitlists.ts';

/** Locks the group, its teachers and its families, and plans those that are due. Judge the change after this. */
export async function lockForGroupChange(ctx: Context, groupId: string, teacherId: string): Promise<void> {
  const { teacherId: present } = await getGroup(ctx, groupId);
  const families = await lockTeachersAndPupils(ctx, [present, teacherId], () => listFamiliesOfGroup(ctx, groupId));
  await ctx.db.selectFrom('groups').select('id').where('id', '=', groupId).forNoKeyUpdate().execute();
  // Another change may have given the group a new teacher before the lock was taken.
  if ((await getGroup(ctx, groupId)).teacherId !== present) return lockForGroupChange(ctx, groupId, teacherId);
  await planFamilies(ctx, families);
}

/** Call it in the transaction that locked and judged the change. */
export async function writeGroupChange(ctx: Context, groupPlan: GroupPlan): Promise<void> {
  const { draft, families, spareIds } = groupPlan;
  const lostLessons = families.flatMap((family) => listLost(family, draft));
  const lost = new Set(lostLessons.map(({ id }) => id));
  await writeTimes(ctx, groupPlan);
  await writeMeetings(ctx, groupPlan, lost);
  await tellFamilies(ctx, groupPlan, lost);
  const course = await getCourseOf(ctx, draft.groupId);
  await tellWaiters(ctx, groupPlan, course.credits);
  await tellTeachers(ctx, groupPlan, course.name);

  await planFamilies(
    ctx,
    families.map(({ parent }) => parent.id),
    (family) => withdrawLost(family, lostLessons),
  );
  await deleteSpareMeetings(ctx, spareIds);
  const freed = listFreed(draft).map((meeting) => ({ ...meeting, parentId: null }));
  await planAfterCommit(ctx, await markWaitingFor(ctx, freed));
  await offerAfterCommit(ctx, { teacherIds: [groupPlan.oldTeacher.id, draft.teacher.id] });
}

async function writeTimes(ctx: Context, { draft, timesFrom }: GroupPlan): Promise<void> {
  const { groupId, times, teacher } = draft;
  const stored = await ctx.db.selectFrom('weeklyTimes').select('id').where('groupId', '=', groupId).execute();
  const going = stored.filter(({ id }) => !times.some((time) => time.id === id));
  await writeTogether(ctx.db, [
    deleting('weeklyTimes', going),
    updating('groups', 'id', [{ id: groupId, teacherId: teacher.id, timesFrom }]),
  ]);
  for (const { id, slot, duration } of times)
    if (!stored.some((time) => time.id === id))
      await bookWeeklyTime(ctx, { teacherId: teacher.id, slot, duration, groupId });
}

/** Neighbours that move together would trip the exclusion constraints halfway, so all are first taken out of them. */
async function writeMeetings(ctx: Context, { draft, families }: GroupPlan, lost: Set<string>): Promise<void> {
  const rows = [...draft.meetings.values()]
    .filter((meeting) => meeting !== draft.stored.get(meeting.id))
    .map(({ id, teacherId, groupId, lessonId, slot, slotDate, startsAt, endsAt, seats, live, ...more }) => ({
      ...{ id, teacherId, groupId, lessonId, slot, slotDate, startsAt, endsAt, seats, live },
      ...{ calledOff: more.calledOff, keptPriceFactor: more.keptPriceFactor },
    }));
  const changed = rows.filter(({ id }) => draft.stored.has(id));
  const moved = [...draft.meetings.values()].filter((meeting) => hasMoved(draft, meeting)).map(({ id }) => id);
  const shelf = families.flatMap((family) => family.shelf.filter(({ groupId }) => groupId === draft.groupId));
  const followed = shelf.flatMap((shelved) => followOnShelf(draft, shelved) ?? []);

  await sql`update meetings set live = false where id = any(${moved}::uuid[])`.execute(ctx.db);
  await sql`update arrangements set ends_at = starts_at
    where meeting_id = any(${moved}::uuid[]) or id = any(${[...lost]}::uuid[])`.execute(ctx.db);
  await writeTogether(ctx.db, [
    updating(
      'meetings',
      'id',
      changed.filter(({ live }) => !live),
    ),
    deleting(
      'shelvedLessons',
      shelf.map(({ id }) => ({ id })),
    ),
  ]);
  await writeTogether(ctx.db, [
    updating(
      'meetings',
      'id',
      changed.filter(({ live }) => live),
    ),
    inserting(
      'meetings',
      rows.filter(({ id }) => !draft.stored.has(id)),
    ),
    inserting('shelvedLessons', followed),
  ]);
  await sql`update arrangements
    set starts_at = meetings.starts_at, ends_at = meetings.ends_at, revision = arrangements.revision + 1 from meetings
    where meetings.id = meeting_id and meeting_id = any(${moved}::uuid[])
      and arrangements.id <> all(${[...lost]}::uuid[])`.execute(ctx.db);
}

/**
 * Withdraws the lost lessons. Their meetings already have the new teacher, but it is the old one who expects the child.
 */
function withdrawLost(before: Family, lost: Lesson[]): Family {
  const teacherIds = new Map(lost.map(({ id, teacherId }) => [id, teacherId]));
  const lessons = bookedOf(before).filter(({ id }) => teacherIds.has(id));
  const family = withdraw(before, lessons, 'SCHOOL');
  const withdrawals = family.withdrawals.map((each) => ({ ...each, teacherId: teacherIds.get(each.lesson.id) }));
  return { ...family, withdrawals };
}

function getCourseOf(ctx: Context, groupId: string): Promise<{ name: Localized; credits: number }> {
  return ctx.db
    .selectFrom('groups')
    .innerJoin('courses', 'courses.id', 'groups.courseId')
    .select(['name', 'credits'])
    .where('groups.id', '=', groupId)
    .executeTakeFirstOrThrow();
}

async function tellFamilies(ctx: Context, groupPlan: GroupPlan, lost: Set<string>): Promise<void> {
  const { draft, families, members } = groupPlan;
  await notifyAll(
    ctx,
    members.map(({ parentId, enrollmentId, facts }) => ({ parentId, enrollmentId, ...noticeOf(groupPlan, facts) })),
  );

  // The first lesson at a new time is the one that a child would miss, and only that notice can go by SMS.
  const told = new Set<string>();
  for (const lesson of families.flatMap((family) => bookedOf(family))) {
    const meeting = draft.meetings.get(lesson.meetingId);
    if (!meeting || lost.has(lesson.id) || byStart(meeting, lesson) === 0 || told.has(lesson.enrollmentId)) continue;
    told.add(lesson.enrollmentId);
    await tellOfMove(ctx, lesson, meeting.startsAt);
  }
}

/** The waiting list stays with the group, whose new terms may not suit those who wait. */
async function tellWaiters(ctx: Context, groupPlan: GroupPlan, credits: number): Promise<void> {
  const { draft, oldTeacher, firstStart } = groupPlan;
  const [from, to] = [lessonCost(credits, oldTeacher.priceFactor), lessonCost(credits, draft.teacher.priceFactor)];
  const facts = {
    times: weeklyStarts(draft.times, firstStart),
    isAwaited: true,
    ...(from !== to && { cost: { from, to } }),
  };
  const entries = await selectEntries(ctx.db).where('groupId', '=', draft.groupId).execute();
  await notifyAll(
    ctx,
    entries.map(({ parentId, enrollmentId }) => ({ parentId, enrollmentId, ...noticeOf(groupPlan, facts) })),
  );
}

/** Tells the new teacher, the old one, and any substitute who loses a meeting. */
async function tellTeachers(ctx: Context, groupPlan: GroupPlan, course: Localized): Promise<void> {
  const { draft, oldTeacher, dates, firstStart } = groupPlan;
  const losing = listFreed(draft).map(({ teacherId }) => teacherId);
  const others = dates.filter(({ live, teacherId }) => live && teacherId !== draft.teacher.id);
  const times = weeklyStarts(draft.times, firstStart);
  const notices = [...new Set([draft.teacher.id, oldTeacher.id, ...losing])].map((teacherId) => {
    const exceptions = others
      .filter((meeting) => teacherId === draft.teacher.id || teacherId === meeting.teacherId)
      .map(({ startsAt }) => startsAt.toISOString());
    return { teacherId, ...noticeOf(groupPlan, { course, times, exceptions }) };
  });
  await notifyAll(ctx, notices);
}

function noticeOf({ draft, firstStart }: GroupPlan, group: GroupFacts) {
  const facts = { teacherId: draft.teacher.id, group };
  // Any cause will do, since the change happens only once, in this transaction.
  return { kind: 'GROUP_CHANGE', cause: randomUUID(), subjectId: draft.groupId, happensAt: firstStart, facts } as const;
}

/** The meetings, as they were stored, whose time is now free for their teacher. */
function listFreed(draft: GroupDraft): MeetingRow[] {
  return [...draft.stored.values()].filter(({ id, live }) => {
    const meeting = draft.meetings.get(id);
    return live && (!meeting?.live || hasMoved(draft, meeting));
  });
}
