import { listInMeetings } from '../../modules/arrangements/arrangements.ts';
import { getMeeting, type MeetingRow } from '../../modules/arrangements/meetings.ts';
import { getGroup } from '../../modules/groups/groups.ts';
import { planFamilies } from '../../planner/due.ts';
import { listFamiliesOfGroup } from '../../planner/groups.ts';
import { lockTeachersAndPupils } from '../../planner/locks.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';

/** Locks every family and teacher concerned, and first plans the families that are due. */
export function changeMeeting(
  ctx: Context,
  meetingId: string,
  otherTeacherIds: string[],
  change: (ctx: Context, meeting: MeetingRow, families: string[]) => Promise<void>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const families = await lockMeeting(tx, meetingId, otherTeacherIds);
    await planFamilies(tx, families);
    await change(tx, await getMeeting(tx, meetingId), families);
  });
}

/** Returns the families that it locked. */
export async function lockMeeting(ctx: Context, meetingId: string, otherTeacherIds: string[] = []): Promise<string[]> {
  const { teacherId, groupId } = await getMeeting(ctx, meetingId);
  const groupTeacher = groupId ? [(await getGroup(ctx, groupId)).teacherId] : [];
  return lockTeachersAndPupils(ctx, [teacherId, ...groupTeacher, ...otherTeacherIds], async () => [
    ...(await listInMeetings(ctx, [meetingId])).map(({ parentId }) => parentId),
    ...(groupId ? await listFamiliesOfGroup(ctx, groupId) : []),
  ]);
}
