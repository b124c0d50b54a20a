import { getParent } from '../../modules/accounts/parents.ts';
import { getArrangement, type ArrangementRow } from '../../modules/arrangements/arrangements.ts';
import { annotate, type TeacherReport } from '../../modules/arrangements/outcomes.ts';
import { setHomework } from '../../modules/homework/homework.ts';
import { assess, type Assessment } from '../../modules/reports/assessments.ts';
import type { Context } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { changeMeeting } from './change-meeting.ts';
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

/** Refused for a deleted family, so that an erased comment cannot be written back. */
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
