import { listInMeetings } from '../../modules/arrangements/arrangements.ts';
import { handOver, listMeetingsOfTeachers, type MeetingRow } from '../../modules/arrangements/meetings.ts';
import { tellOfSubstitute } from '../../modules/notices/tell-parent.ts';
import { tellTeacher } from '../../modules/notices/tell-teacher.ts';
import { getTeacher } from '../../modules/teachers/teachers.ts';
import { listTimeOff } from '../../modules/teachers/time-off.ts';
import { planAfterCommit, planFamilies } from '../../planner/due.ts';
import { markWaitingFor } from '../../planner/requests.ts';
import { overlap } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { changeMeeting } from './change-meeting.ts';

/** The meeting keeps its time and its cost. With `tellsParents` off, the caller tells the parents. */
export function giveToSubstitute(
  ctx: Context,
  meetingId: string,
  teacherId: string,
  { tellsParents = true } = {},
): Promise<void> {
  return changeMeeting(ctx, meetingId, [teacherId], async (tx, meeting, families) => {
    if (meeting.teacherId === teacherId) return;
    await refuseUnfitSubstitute(tx, meeting, teacherId);
    for (const lesson of await listInMeetings(tx, [meetingId])) {
      if (lesson.status !== 'BOOKED' || lesson.endsAt <= tx.now) continue;
      if (tellsParents) await tellOfSubstitute(tx, lesson, teacherId);
      await tellTeacher(tx, lesson, { from: lesson.startsAt, isHandedOver: true });
      await tellTeacher(tx, { ...lesson, teacherId }, { to: lesson.startsAt });
    }
    await handOver(tx, meeting, teacherId);
    await planFamilies(tx, families, (family) => family);
    await planAfterCommit(tx, await markWaitingFor(tx, [{ ...meeting, parentId: null }]));
  });
}

export async function refuseUnfitSubstitute(ctx: Context, meeting: MeetingRow, teacherId: string): Promise<void> {
  if (!meeting.live) throw new Refusal('NOT_BOOKED');
  if ((await listInMeetings(ctx, [meeting.id])).some(({ status }) => status === 'FINISHED'))
    throw new Refusal('ALREADY_TAUGHT');

  const isAway = (await listTimeOff(ctx, [teacherId], meeting.startsAt)).some((off) => overlap(off, meeting));
  const isBusy = (await listMeetingsOfTeachers(ctx, [teacherId], meeting.startsAt, meeting.endsAt)).length > 0;
  if ((await getTeacher(ctx, teacherId)).archived || isAway || isBusy) throw new Refusal('TEACHER_BUSY');
}
