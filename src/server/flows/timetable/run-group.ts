import { listGroupMeetings } from '../../modules/arrangements/meetings.ts';
import { getVisibleCourse } from '../../modules/catalog/catalog.ts';
import { createGroup, getGroup, markEnded, type GroupRow } from '../../modules/groups/groups.ts';
import { bookWeeklyTime, releaseGroupTimes } from '../../modules/slots/weekly-times.ts';
import { getTeacher, lockTeachers } from '../../modules/teachers/teachers.ts';
import { leaveEndedGroup } from '../../planner/changes/enrollments.ts';
import { planFamilies } from '../../planner/due.ts';
import { layOutGroup, listFamiliesOfGroup } from '../../planner/groups.ts';
import { lockTeachersAndPupils } from '../../planner/locks.ts';
import { closeWaitlist, offerAfterCommit } from '../../planner/waitlists.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';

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
    await layOutGroup(tx, group.id);
    return group.id;
  });
}

/** The last meeting finishes every member, and frees the teacher's slots. */
export function endGroup(ctx: Context, { id, teacherId }: GroupRow): Promise<void> {
  return transact(ctx, async (tx) => {
    const families = await lockTeachersAndPupils(tx, [teacherId], () => listFamiliesOfGroup(tx, id));
    // The group may have been extended meanwhile, by a call-off of its last meeting or a closure not yet followed.
    if ((await getGroup(tx, id)).dueSince || (await listGroupMeetings(tx, id, tx.now)).length > 0) return;
    await closeWaitlist(tx, { id, teacherId });
    await planFamilies(tx, families, (family) => leaveEndedGroup(family, id));
    await releaseGroupTimes(tx, id);
    await markEnded(tx, id);
    await offerAfterCommit(tx, { teacherIds: [teacherId] });
  });
}
