import { sql } from 'kysely';
import type { Parsed, Waitlist } from '../../../contract/api.ts';
import { selectTeacherWeeks } from '../../modules/slots/teacher-week.ts';
import { keyOf } from '../../modules/slots/week.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { LIST_TEACHER_ID, selectEntries } from '../../modules/waitlists/waitlists.ts';
import { slotsAwaited } from '../../planner/waitlists.ts';
import { uuids } from '../../platform/database/compiled-once.ts';
import { groupBy } from '../../platform/group-by.ts';
import { first } from '../../platform/refusal.ts';
import { cityOf } from '../../platform/zone-names.ts';
import { positionOf } from '../booking/waitlists.ts';
import { matching } from '../paging.ts';
import { nameEnrollments } from '../timetable/enrollment-names.ts';
import { shown } from '../wording.ts';
import { FAMILY_NAME } from './family-name.ts';

/** The waiting lists by teacher, in the order of the teacher's week. */
export async function viewWaitlists(
  ctx: StaffContext,
  { teacherId, groupId, familyId }: Parsed<'GET /console/waitlists'>,
): Promise<Waitlist[]> {
  const entries = await selectEntries(ctx.db)
    .select(FAMILY_NAME.as('familyName'))
    .where(matching({ 'groups.id': groupId, 'parents.id': familyId }))
    .where(teacherId ? sql<boolean>`${LIST_TEACHER_ID} = ${teacherId}` : sql<boolean>`true`)
    .where((eb) => eb('offeredUntil', 'is', null).or('offeredUntil', '>', ctx.now))
    .execute();
  const byTeacher = groupBy(entries, (entry) => entry.teacherId);
  const teachers = await selectTeacherWeeks(ctx.db, ctx.now)
    .where(sql<boolean>`id = any(${uuids([...byTeacher.keys()])})`)
    .orderBy('nickname')
    .orderBy('id')
    .execute();
  const namesOf = await nameEnrollments(ctx, entries);

  return teachers.flatMap((teacher) =>
    [...groupBy(byTeacher.get(teacher.id) ?? [], (entry) => entry.groupId ?? String(entry.slot)).values()]
      .map((line) => ({ line, slots: slotsAwaited(teacher, first(line)) }))
      .sort((one, other) => Math.min(...one.slots) - Math.min(...other.slots))
      .map(({ line, slots }) => ({
        teacherId: teacher.id,
        teacherNickname: teacher.nickname,
        zoneName: cityOf(teacher.zoneId, ctx.viewer.language),
        groupId: first(line).groupId,
        times: slots.map(keyOf),
        entries: line
          .map((entry) => ({
            id: entry.id,
            position: positionOf(ctx, teacher, entry),
            familyId: entry.parentId,
            familyName: entry.familyName,
            ...namesOf(entry.enrollmentId),
            joinedAt: shown(ctx, entry.joinedAt),
            heldUntil: shown(ctx, entry.offeredUntil),
          }))
          .sort((one, other) => one.position - other.position),
      })),
  );
}
