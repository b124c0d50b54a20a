import type { Parsed } from '../../../contract/api.ts';
import type { timetableEndpoints } from '../../../contract/endpoints/console/timetable.ts';
import { callOffMeeting } from '../../flows/timetable/call-off-meeting.ts';
import { correction, correctOutcome } from '../../flows/timetable/correct-outcome.ts';
import { staffCancellation, upholdCharge, waiveCharge } from '../../flows/timetable/decide-lesson.ts';
import { giveToSubstitute } from '../../flows/timetable/give-to-substitute.ts';
import { recordMeeting } from '../../flows/timetable/record-meeting.ts';
import { previewRemoval, previewTimeOff, removeTimeOff, takeTimeOff } from '../../flows/timetable/take-time-off.ts';
import { getMeeting } from '../../modules/arrangements/meetings.ts';
import { refuseOtherTeacher, type StaffContext } from '../../modules/staff/staff-sessions.ts';
import { getTimeOff, resolveAbsence, type Absence, type TimeOffRow } from '../../modules/teachers/time-off.ts';
import { carryOut } from '../../planner/act.ts';
import { Refusal } from '../../platform/refusal.ts';
import { viewSubstitutes } from '../../views/console/substitutes.ts';
import { onClockOf, viewAffectedLessons, viewTimeOff, viewTimeOffPreview } from '../../views/console/time-off.ts';
import { viewPreview } from '../../views/timetable/preview.ts';
import { done, type Handlers } from '../handler.ts';
import { previewOnFamilyClock } from '../previews.ts';

export const timetableHandlers: Handlers<typeof timetableEndpoints> = {
  async 'PUT /console/meeting/record'(ctx, { meetingId, lessons }) {
    await refuseOthersMeeting(ctx, meetingId);
    return done(recordMeeting(ctx, meetingId, lessons));
  },

  async 'PUT /console/meeting/callOff'(ctx, { meetingId, cancelReason }) {
    await refuseOthersMeeting(ctx, meetingId);
    return done(callOffMeeting(ctx, meetingId, cancelReason));
  },

  'GET /console/meeting/substitutes': (ctx, { meetingId }) => viewSubstitutes(ctx, meetingId),
  'PUT /console/meeting/substitute': (ctx, { meetingId, teacherId }) =>
    done(giveToSubstitute(ctx, meetingId, teacherId)),
  'PUT /console/lesson/cancel': async (ctx, { arrangementId, planId, ...terms }) =>
    done(carryOut(ctx, await staffCancellation(ctx, arrangementId, terms), planId)),
  'POST /console/lesson/cancel/preview': async (ctx, { arrangementId, ...terms }) =>
    previewOnFamilyClock(ctx, await staffCancellation(ctx, arrangementId, terms)),
  'PUT /console/lesson/waive': (ctx, { arrangementId }) => done(waiveCharge(ctx, arrangementId)),
  'PUT /console/lesson/uphold': (ctx, { arrangementId }) => done(upholdCharge(ctx, arrangementId)),
  'PUT /console/lesson/correct': (ctx, { arrangementId, planId, ...truth }) =>
    done(correctOutcome(ctx, arrangementId, truth, planId)),
  'POST /console/lesson/correct/preview': async (ctx, { arrangementId, ...truth }) =>
    previewOnFamilyClock(ctx, await correction(ctx, arrangementId, truth)),

  'GET /console/timeOff'(ctx, { teacherId = null }) {
    // Anyone may know when the school is closed.
    if (teacherId) refuseOtherTeacher(ctx, teacherId);
    return viewTimeOff(ctx, teacherId);
  },

  async 'GET /console/timeOff/preview'(ctx, request) {
    refuseOtherTeacher(ctx, request.teacherId ?? null);
    return viewAffectedLessons(ctx, await resolveAbsence(ctx, request));
  },

  async 'POST /console/timeOff/preview'(ctx, request) {
    const absence = await admitAbsence(ctx, request);
    return viewTimeOffPreview(ctx, absence, await previewTimeOff(ctx, absence, request.substitutes));
  },

  'POST /console/timeOff': async (ctx, request) => ({
    id: await takeTimeOff(ctx, await admitAbsence(ctx, request), request.substitutes, request.planId),
  }),

  async 'POST /console/timeOff/remove/preview'(ctx, { timeOffId }) {
    const timeOff = await getOwnTimeOff(ctx, timeOffId);
    const { planId, ...effect } = await previewRemoval(ctx, timeOff);
    return viewPreview(await onClockOf(ctx, timeOff), effect, planId);
  },

  'DELETE /console/timeOff': async (ctx, { timeOffId, planId }) =>
    done(removeTimeOff(ctx, await getOwnTimeOff(ctx, timeOffId), planId)),
};

/** A teacher takes only her own time off, and only staff choose substitutes. */
function admitAbsence(ctx: StaffContext, request: Parsed<'POST /console/timeOff/preview'>): Promise<Absence> {
  refuseOtherTeacher(ctx, request.teacherId ?? null);
  if (request.substitutes?.length && ctx.viewer.role === 'TEACHER') throw new Refusal('FORBIDDEN');
  return resolveAbsence(ctx, request);
}

async function getOwnTimeOff(ctx: StaffContext, id: string): Promise<TimeOffRow> {
  const timeOff = await getTimeOff(ctx, id);
  refuseOtherTeacher(ctx, timeOff.teacherId);
  return timeOff;
}

async function refuseOthersMeeting(ctx: StaffContext, meetingId: string): Promise<void> {
  refuseOtherTeacher(ctx, (await getMeeting(ctx, meetingId)).teacherId);
}
