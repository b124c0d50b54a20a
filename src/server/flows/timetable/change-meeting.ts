import type { CancelReason } from '../../../contract/enums.ts';
import { getParent } from '../../modules/accounts/parents.ts';
import { getArrangement, listInMeetings, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { layOutGroup } from '../../modules/arrangements/group-layout.ts';
import { getMeeting, handOver, markCalledOff, type MeetingRow } from '../../modules/arrangements/meetings.ts';
import { annotate, type TeacherReport } from '../../modules/arrangements/outcomes.ts';
import { getGroup } from '../../modules/groups/groups.ts';
import { tellOfCancellation, tellOfSubstitute } from '../../modules/notices/tell-parent.ts';
import { tellTeacher } from '../../modules/notices/tell-teacher.ts';
import { getTeacher } from '../../modules/teachers/teachers.ts';
import { listTimeOff } from '../../modules/teachers/time-off.ts';
import { overlap } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { lockFamilies } from './lock-family.ts';
import { planFamilies } from './plan-arrangements.ts';
import { blamesTeacher, recordOutcome } from './record-outcome.ts';
import { listFamiliesOfGroups } from './run-group.ts';

type Attendance = { arrangementId: string } & (
  ({ outcome: 'FINISHED' } & TeacherReport) | { outcome: 'ABSENT_STUDENT' }
);

/** Sent again, it edits the comments. To change an outcome is a correction, which is for staff. */
export function recordMeeting(ctx: Context, meetingId: string, attendances: Attendance[]): Promise<void> {
  return changeMeeting(ctx, meetingId, [], async (tx, meeting) => {
    if (meeting.startsAt > tx.now) throw new Refusal('NOT_STARTED_YET');

    for (const attendance of attendances) {
      const lesson = await getArrangement(tx, attendance.arrangementId);
      if (lesson.meetingId !== meetingId) throw notFound();

      if (attendance.outcome === 'FINISHED') {
        const report = { star: attendance.star, remark: attendance.remark, recordings: attendance.recordings };
        if (lesson.status === 'FINISHED') await editComment(tx, lesson, report);
        else await recordOutcome(tx, lesson, { status: 'FINISHED', charged: true, ...report });
      } else if (lesson.status !== 'CANCELED')
        await recordOutcome(tx, lesson, { status: 'CANCELED', cancelReason: 'ABSENT_STUDENT', charged: true });
    }
  });
}

/** What was erased with an account stays erased. */
async function editComment(ctx: Context, lesson: ArrangementRow, report: TeacherReport): Promise<void> {
  if ((await getParent(ctx, lesson.parentId)).deletedAt) throw new Refusal('FAMILY_DELETED');
  await annotate(ctx, lesson.id, report);
}

/** Free for everyone in it, and it extends a group. Sent again, it changes nothing. */
export function callOffMeeting(ctx: Context, meetingId: string, cancelReason: CancelReason): Promise<void> {
  return changeMeeting(ctx, meetingId, [], async (tx, meeting) => {
    if (cancelReason === 'ABSENT_TEACHER' && meeting.startsAt > tx.now) throw new Refusal('NOT_STARTED_YET');
    if ((await listInMeetings(tx, [meetingId])).some(({ status }) => status === 'FINISHED'))
      throw new Refusal('ALREADY_TAUGHT');

    await callOff(tx, meetingId, cancelReason);
    if (meeting.groupId) await layOutGroup(tx, await getGroup(tx, meeting.groupId));
  });
}

/** The caller locks, lays out a group again, and plans. */
export async function callOff(ctx: Context, meetingId: string, cancelReason: CancelReason): Promise<void> {
  await markCalledOff(ctx, meetingId);
  for (const lesson of await listInMeetings(ctx, [meetingId])) {
    if (lesson.status !== 'BOOKED') continue;
    await recordOutcome(ctx, lesson, { status: 'CANCELED', cancelReason, charged: false });
    await tellOfCancellation(ctx, lesson, blamesTeacher(cancelReason) ? 'TEACHER_AWAY' : 'SCHOOL');
  }
}

/** It keeps its time and its cost. */
export function giveToSubstitute(ctx: Context, meetingId: string, teacherId: string): Promise<void> {
  return changeMeeting(ctx, meetingId, [teacherId], async (tx, meeting) => {
    if (meeting.teacherId === teacherId) return;
    if (!meeting.live) throw new Refusal('NOT_BOOKED');
    if ((await listInMeetings(tx, [meetingId])).some(({ status }) => status === 'FINISHED'))
      throw new Refusal('ALREADY_TAUGHT');

    const isAway = (await listTimeOff(tx, [teacherId], meeting.startsAt)).some((off) => overlap(off, meeting));
    if ((await getTeacher(tx, teacherId)).archived || isAway) throw new Refusal('TEACHER_BUSY');
    for (const lesson of await listInMeetings(tx, [meetingId])) {
      if (lesson.status !== 'BOOKED' || lesson.endsAt <= tx.now) continue;
      await tellOfSubstitute(tx, lesson, teacherId);
      await tellTeacher(tx, lesson, { from: lesson.startsAt });
      await tellTeacher(tx, { ...lesson, teacherId }, { to: lesson.startsAt });
    }
    await handOver(tx, meeting, teacherId);
  });
}

/** Locks everyone whom it concerns first, and plans them afterwards. */
function changeMeeting(
  ctx: Context,
  meetingId: string,
  otherTeacherIds: string[],
  change: (ctx: Context, meeting: MeetingRow) => Promise<void>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const { teacherId, groupId } = await getMeeting(tx, meetingId);
    const groupTeacher = groupId ? [(await getGroup(tx, groupId)).teacherId] : [];
    const families = await lockFamilies(tx, [teacherId, ...groupTeacher, ...otherTeacherIds], async () => [
      ...(await listInMeetings(tx, [meetingId])),
      ...(await listFamiliesOfGroups(tx, groupId ? [groupId] : [])),
    ]);
    await change(tx, await getMeeting(tx, meetingId));
    await planFamilies(tx, families);
  });
}
