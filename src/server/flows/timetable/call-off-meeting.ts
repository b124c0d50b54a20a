import type { CancelReason } from '../../../contract/enums.ts';
import { listInMeetings } from '../../modules/arrangements/arrangements.ts';
import { markCalledOff } from '../../modules/arrangements/meetings.ts';
import { blamesTeacher, cancelLesson } from '../../planner/changes/outcomes.ts';
import { planFamilies } from '../../planner/due.ts';
import { bookedOf } from '../../planner/family.ts';
import { layOutGroup } from '../../planner/groups.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { changeMeeting } from './change-meeting.ts';

/** Cancels a meeting free for every child, and extends its group if it has one. Repeating it changes nothing. */
export function callOffMeeting(ctx: Context, meetingId: string, cancelReason: CancelReason): Promise<void> {
  return changeMeeting(ctx, meetingId, [], async (tx, meeting, families) => {
    if (cancelReason === 'ABSENT_TEACHER' && meeting.startsAt > tx.now) throw new Refusal('NOT_STARTED_YET');
    if ((await listInMeetings(tx, [meetingId])).some(({ status }) => status === 'FINISHED'))
      throw new Refusal('ALREADY_TAUGHT');

    const why = blamesTeacher(cancelReason) ? 'TEACHER_AWAY' : 'SCHOOL';
    await markCalledOff(tx, meetingId);
    await planFamilies(tx, families, (family) =>
      bookedOf(family)
        .filter((lesson) => lesson.meetingId === meetingId)
        .reduce((changed, lesson) => cancelLesson(changed, lesson, { cancelReason, charged: false, why }), family),
    );
    if (meeting.groupId) await layOutGroup(tx, meeting.groupId);
  });
}
