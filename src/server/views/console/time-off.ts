import type { AffectedLesson, TimeOff, TimeOffPreview } from '../../../contract/api.ts';
import { isLostForGood, listLostToAbsence } from '../../modules/arrangements/absences.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { listTimeOff, zoneOfAbsence, type Absence } from '../../modules/teachers/time-off.ts';
import type { Effect } from '../../planner/effect.ts';
import { groupBy } from '../../platform/group-by.ts';
import { first } from '../../platform/refusal.ts';
import { formatInstant } from '../../platform/zones.ts';
import { nameEnrollments } from '../timetable/enrollment-names.ts';
import { viewPreview } from '../timetable/preview.ts';
import { shown } from '../wording.ts';
import { viewSubstitutes } from './substitutes.ts';

export async function viewTimeOff(ctx: StaffContext, teacherId: string | null): Promise<TimeOff[]> {
  const zoneId = await zoneOfAbsence(ctx, teacherId);
  return (await listTimeOff(ctx, teacherId ? [teacherId] : [], ctx.now))
    .filter((off) => off.teacherId === teacherId)
    .map(({ id, startsAt, endsAt }) => ({
      id,
      startDateTime: formatInstant(startsAt, zoneId),
      endDateTime: formatInstant(endsAt, zoneId),
      ownStartDateTime: shown(ctx, startsAt),
      ownEndDateTime: shown(ctx, endsAt),
    }));
}

/** The lessons' times are on the clock by which the absence's dates were entered. */
export async function viewAffectedLessons(ctx: StaffContext, absence: Absence): Promise<AffectedLesson[]> {
  const zoneId = await zoneOfAbsence(ctx, absence.teacherId);
  const lessons = await listLostToAbsence(ctx, absence);
  const namesOf = await nameEnrollments(ctx, lessons);
  const teachers = await ctx.db.selectFrom('teachers').select(['id', 'nickname']).execute();
  return lessons.map(({ id, meetingId, trial, startsAt, enrollmentId, teacherId }) => ({
    ...{ id, meetingId, ...namesOf(enrollmentId) },
    final: isLostForGood(ctx, { trial, startsAt }),
    startDateTime: formatInstant(startsAt, zoneId),
    teacherNickname: teachers.find((teacher) => teacher.id === teacherId)?.nickname ?? '',
  }));
}

export async function viewTimeOffPreview(
  ctx: StaffContext,
  absence: Absence,
  { families, planId, ...effect }: Effect & { families: number; planId: string },
): Promise<TimeOffPreview> {
  const lost = absence.teacherId && ctx.viewer.role !== 'TEACHER' ? await viewAffectedLessons(ctx, absence) : [];
  const meetings: TimeOffPreview['meetings'] = [];
  for (const [meetingId, lessons] of groupBy(lost, (lesson) => lesson.meetingId)) {
    const { startDateTime, courseName } = first(lessons);
    const studentNicknames = lessons.map(({ studentNickname }) => studentNickname);
    const substitutes = await viewSubstitutes(ctx, meetingId);
    meetings.push({ meetingId, startDateTime, courseName, studentNicknames, substitutes });
  }
  return { ...(await viewPreview(await onClockOf(ctx, absence), effect, planId)), families, meetings };
}

/** The viewer's context, on the clock by which the absence's dates were entered. */
export async function onClockOf(ctx: StaffContext, { teacherId }: Absence): Promise<StaffContext> {
  return { ...ctx, viewer: { ...ctx.viewer, zoneId: await zoneOfAbsence(ctx, teacherId) } };
}
