import type { CancelReason } from '../../../contract/enums.ts';
import { getParent } from '../../modules/accounts/parents.ts';
import { getArrangement, listInMeetings, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import {
  getMeeting,
  handOver,
  listMeetingsOfTeachers,
  markCalledOff,
  type MeetingRow,
} from '../../modules/arrangements/meetings.ts';
import { annotate, type TeacherReport } from '../../modules/arrangements/outcomes.ts';
import { getGroup } from '../../modules/groups/groups.ts';
import { setHomework } from '../../modules/homework/homework.ts';
import { tellOfSubstitute } from '../../modules/notices/tell-parent.ts';
import { tellTeacher } from '../../modules/notices/tell-teacher.ts';
import { assess, type Assessment } from '../../modules/reports/assessments.ts';
import { getTeacher } from '../../modules/teachers/teachers.ts';
import { listTimeOff } from '../../modules/teachers/time-off.ts';
import { blamesTeacher, cancelLesson } from '../../planner/changes/outcomes.ts';
import { planAfterCommit, planFamilies } from '../../planner/due.ts';
import { bookedOf } from '../../planner/family.ts';
import { layOutGroup, listFamiliesOfGroup } from '../../planner/groups.ts';
import { lockTeachersAndPupils } from '../../planner/locks.ts';
import { markWaitingFor } from '../../planner/requests.ts';
import { overlap } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { recordOutcome } from './record-outcome.ts';

type Attendance = { arrangementId: string } & (
  ({ outcome: 'FINISHED'; homework?: string } & TeacherReport & Assessment) | { outcome: 'ABSENT_STUDENT' }
);

/**
 * Records a meeting's outcomes. Sent again, it edits the comments. Changing an outcome is a correction, which staff
 * make.
 */
export function recordMeeting(ctx: Context, meetingId: string, attendances: Attendance[]): Promise<void> {
  return changeMeeting(ctx, meetingId, [], async (tx, meeting) => {
    if (meeting.startsAt > tx.now) throw new Refusal('NOT_STARTED_YET');

    for (const attendance of attendances) {
      const lesson = await getArrangement(tx, attendance.arrangementId);
      if (lesson.meetingId !== meetingId) throw notFound();

      if (attendance.outcome === 'FINISHED') {
        const report = { star: attendance.star, remark: attendance.remark, recordings: attendance.recordings };
        if (lesson.status === 'FINISHED') await editComment(tx, lesson, report, attendance.homework);
        else await recordOutcome(tx, lesson, { status: 'FINISHED', charged: true, ...report }, attendance.homework);
        await assess(tx, lesson, attendance);
      } else if (lesson.status !== 'CANCELED')
        await recordOutcome(tx, lesson, { status: 'CANCELED', cancelReason: 'ABSENT_STUDENT', charged: true });
    }
  });
}

/** What was erased with an account stays erased. */
async function editComment(
  ctx: Context,
  lesson: ArrangementRow,
  report: TeacherReport,
  homework?: string,
): Promise<void> {
  if ((await getParent(ctx, lesson.parentId)).deletedAt) throw new Refusal('FAMILY_DELETED');
  await annotate(ctx, lesson.id, report);
  if (homework !== undefined) await setHomework(ctx, lesson.id, homework);
}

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

/** Locks every family and teacher concerned, and first plans the families that are due. */
function changeMeeting(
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
