import type { Parsed } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { SLOT_MINUTES } from '../../../contract/field-rules.ts';
import { clearGroupMeetings, countBooked, resizeComingMeetings } from '../../modules/arrangements/catalog-changes.ts';
import { listGroupMeetings } from '../../modules/arrangements/meetings.ts';
import { getVisibleCourse, listLessons } from '../../modules/catalog/catalog.ts';
import { lockCourse } from '../../modules/catalog/edit-catalog.ts';
import { eraseGroup, resizeGroup, whyNotJoinable } from '../../modules/groups/edit-groups.ts';
import { getGroup, listMembers, markEnded, type GroupRow } from '../../modules/groups/groups.ts';
import { getTeacherWeek } from '../../modules/slots/teacher-week.ts';
import { findClash, firstOccurrence, slotOf } from '../../modules/slots/week.ts';
import { releaseGroupTimes } from '../../modules/slots/weekly-times.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { getTeacher, lockTeachers, teaches } from '../../modules/teachers/teachers.ts';
import { planAfterCommit, replanAfterCommit } from '../../planner/due.ts';
import { listFamiliesOfGroup } from '../../planner/groups.ts';
import { heldTimesOf } from '../../planner/held-places.ts';
import { markWaitingFor } from '../../planner/requests.ts';
import { closeWaitlist, offerAfterCommit } from '../../planner/waitlists.ts';
import { after, DAY, MINUTE, WEEK } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { clockOf, dateAt, instantAt, midnightOf, mondayOf } from '../../platform/zones.ts';
import { openGroup } from '../timetable/run-group.ts';

const FURTHEST_START = 366 * DAY;

export function addGroup(
  ctx: StaffContext,
  { requestId, times, ...group }: Parsed<'POST /console/group'>,
): Promise<string> {
  const { courseId, teacherId, firstDate } = group;
  const slots = times.map(slotOf) as [number, ...number[]];
  return transact(ctx, (tx) =>
    createOnce(tx, 'groups', requestId, async (id) => {
      await lockCourse(tx, courseId);
      await lockTeachers(tx, [teacherId]);
      const { type, ready, lessonDuration: duration } = await getVisibleCourse(tx, courseId);
      const { archived, available, zoneId } = await getTeacher(tx, teacherId);
      if (type !== 'GROUP') throw new Refusal('NOT_A_GROUP_COURSE');
      if ((await listLessons(tx, courseId)).length === 0) throw new Refusal('COURSE_NEEDS_LESSON');
      if (archived) throw new Refusal('TEACHER_ARCHIVED');
      if (!(await teaches(tx, teacherId, courseId))) throw new Refusal('COURSE_NOT_TAUGHT');
      const obstacle = whyNotJoinable({ ready, available });
      if (obstacle) throw obstacle;

      const isInRange =
        firstDate >= dateAt(tx.now, zoneId) && firstDate <= dateAt(after(tx.now, FURTHEST_START), zoneId);
      const hasPassed = (slot: number): boolean =>
        firstOccurrence({ slot, duration, zoneId }, instantAt(midnightOf(firstDate), zoneId)).startsAt <= tx.now;
      if (!isInRange || slots.some(hasPassed)) throw new Refusal('GROUP_FIRST_DATE');

      const wanted = slots.map((slot) => ({ slot, duration }));
      const week = await getTeacherWeek(tx, teacherId);
      const clash = findClash([...week.times, ...heldTimesOf(week)], wanted);
      if (clash !== undefined) throw timeClash(clash, tx.viewer.language);
      await openGroup(tx, { ...group, id, slots });
    }),
  );
}

export function changeSeats(ctx: Context, id: string, seats: number): Promise<void> {
  return transact(ctx, async (tx) => {
    const { endedAt, teacherId } = await lockGroup(tx, id);
    if (endedAt) throw new Refusal('GROUP_ENDED');
    await resizeGroup(tx, id, seats);
    await resizeComingMeetings(tx, id, seats);
    await replanAfterCommit(tx, await listFamiliesOfGroup(tx, id));
    await offerAfterCommit(tx, { teacherIds: [teacherId] });
  });
}

export function closeGroup(ctx: Context, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const group = await lockGroup(tx, id);
    if (group.endedAt) return;
    if ((await listMembers(tx, id)).length + (await countBooked(tx, 'groupId', id)) > 0)
      throw new Refusal('GROUP_HAS_MEMBERS');
    await closeWaitlist(tx, group);
    await releaseGroupTimes(tx, id);
    const freed = (await listGroupMeetings(tx, id, tx.now)).map((meeting) => ({ ...meeting, parentId: null }));
    await planAfterCommit(tx, await markWaitingFor(tx, freed));
    const hasHistory = await clearGroupMeetings(tx, id);
    await (hasHistory ? markEnded(tx, id) : eraseGroup(tx, id));
    await offerAfterCommit(tx, { teacherIds: [group.teacherId] });
  });
}

/** Locks a group by locking its teacher, since taking a seat or booking a meeting shares that lock. */
export async function lockGroup(ctx: Context, id: string): Promise<GroupRow> {
  await lockTeachers(ctx, [(await getGroup(ctx, id)).teacherId]);
  return getGroup(ctx, id);
}

export function timeClash(slot: number, language: Language): Refusal {
  return new Refusal('GROUP_TIME_CLASH', { time: nameOf(slot, language) });
}

/** Such as `Tuesday 19:00`. */
function nameOf(slot: number, language: Language): string {
  const wallTime = mondayOf(WEEK) + slot * SLOT_MINUTES * MINUTE;
  const weekday = new Date(wallTime).toLocaleDateString(language, { weekday: 'long', timeZone: 'UTC' });
  return `${weekday} ${clockOf(wallTime)}`;
}
