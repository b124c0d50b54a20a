import { listGroupMeetings } from '../../modules/arrangements/meetings.ts';
import { setStatus, type EnrollmentRow } from '../../modules/enrollments/enrollments.ts';
import { listWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import type { Context } from '../../platform/context.ts';
import { releasePlaces } from './places.ts';

export async function finishEnrollment(ctx: Context, enrollment: EnrollmentRow): Promise<void> {
  await releasePlaces(ctx, enrollment);
  await setStatus(ctx, enrollment, 'FINISHED');
}

/** In a group, a lesson remains while any meeting still to come has no outcome for this child. */
export async function hasLessonsLeft(ctx: Context, enrollment: EnrollmentRow): Promise<boolean> {
  const times = await listWeeklyTimes(ctx, enrollment.parentId);
  const groupId = times.find(({ enrollmentId }) => enrollmentId === enrollment.id)?.groupId;
  if (!groupId) return enrollment.finishedLessons < enrollment.lessonCount;

  const own = await ctx.db
    .selectFrom('arrangements')
    .select(['meetingId', 'status'])
    .where('enrollmentId', '=', enrollment.id)
    .execute();
  if (own.some(({ status }) => status === 'BOOKED')) return true;
  return (await listGroupMeetings(ctx, groupId, ctx.now)).some(
    (meeting) => !own.some(({ meetingId }) => meetingId === meeting.id),
  );
}
