import { layOutGroup } from '../../modules/arrangements/group-layout.ts';
import { getVisibleCourse } from '../../modules/catalog/catalog.ts';
import { getEnrollment } from '../../modules/enrollments/enrollments.ts';
import {
  createGroup,
  getGroup,
  giveUpSeat,
  listMembers,
  markEnded,
  type GroupRow,
} from '../../modules/groups/groups.ts';
import { listGroupMeetings } from '../../modules/arrangements/meetings.ts';
import { bookWeeklyTime, releaseWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import { getTeacher, lockTeachers } from '../../modules/teachers/teachers.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { finishEnrollment } from './finish-enrollment.ts';
import { lockFamilies } from './lock-family.ts';
import { planFamilies } from './plan-arrangements.ts';

interface NewGroup {
  id?: string;
  courseId: string;
  teacherId: string;
  seats: number;
  /** On the teacher's calendar. */
  firstDate: string;
  slots: [number, ...number[]];
}

/** A group's meetings are made with it, one for each lesson. A date that must be skipped extends it. */
export function openGroup(ctx: Context, { slots, ...terms }: NewGroup): Promise<string> {
  return transact(ctx, async (tx) => {
    const { teacherId, courseId } = terms;
    await lockTeachers(tx, [(await getTeacher(tx, teacherId)).id]);
    const { lessonDuration: duration } = await getVisibleCourse(tx, courseId);
    const group = await createGroup(tx, terms);
    for (const slot of slots) await bookWeeklyTime(tx, { teacherId, slot, duration, groupId: group.id });
    await layOutGroup(tx, group);
    return group.id;
  });
}

/** After a change to its syllabus. */
export function relayGroup(ctx: Context, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const families = await lockFamilies(tx, [(await getGroup(tx, id)).teacherId], () => listFamiliesOfGroups(tx, [id]));
    await layOutGroup(tx, await getGroup(tx, id));
    await planFamilies(tx, families);
  });
}

/** The last meeting finishes every member, and frees the teacher's slots. */
export function endGroup(ctx: Context, group: GroupRow): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockFamilies(tx, [group.teacherId], () => listMembers(tx, group.id));
    // Calling off its last meeting may have extended it meanwhile.
    if ((await listGroupMeetings(tx, group.id, tx.now)).length > 0) return;

    for (const { parentId, enrollmentId } of await listMembers(tx, group.id)) {
      const enrollment = await getEnrollment(tx, parentId, enrollmentId);
      await (enrollment.status === 'CREATED' ? giveUpSeat(tx, enrollmentId) : finishEnrollment(tx, enrollment));
    }
    await releaseWeeklyTimes(tx, 'groupId', group.id);
    await markEnded(tx, group.id);
  });
}

/** Their members, and whoever has given up a seat but still has a lesson booked. */
export async function listFamiliesOfGroups(ctx: Context, groupIds: string[]): Promise<{ parentId: string }[]> {
  if (groupIds.length === 0) return [];
  const members = ctx.db
    .selectFrom('groupSeats')
    .innerJoin('enrollments', 'enrollments.id', 'groupSeats.enrollmentId')
    .select('parentId')
    .where('groupId', 'in', groupIds);
  const booked = ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .select('parentId')
    .where('groupId', 'in', groupIds)
    .where('status', '=', 'BOOKED');
  return members.union(booked).execute();
}
