import type { timetableEndpoints } from '../../../contract/endpoints/console/timetable.ts';
import { callOffMeeting, giveToSubstitute, recordMeeting } from '../../flows/timetable/change-meeting.ts';
import { cancelForFamily, correctOutcome, upholdCharge, waiveCharge } from '../../flows/timetable/correct-outcome.ts';
import { removeTimeOff, takeTimeOff } from '../../flows/timetable/take-time-off.ts';
import { getMeeting } from '../../modules/arrangements/meetings.ts';
import { refuseOtherTeacher, type StaffContext } from '../../modules/staff/staff-sessions.ts';
import { getTimeOff, resolveAbsence } from '../../modules/teachers/time-off.ts';
import { viewSubstitutes } from '../../views/console/substitutes.ts';
import { viewAffectedLessons, viewTimeOff } from '../../views/console/time-off.ts';
import { done, type Handlers } from '../handler.ts';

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
  'PUT /console/lesson/cancel': (ctx, { arrangementId, ...terms }) => done(cancelForFamily(ctx, arrangementId, terms)),
  'PUT /console/lesson/waive': (ctx, { arrangementId }) => done(waiveCharge(ctx, arrangementId)),
  'PUT /console/lesson/uphold': (ctx, { arrangementId }) => done(upholdCharge(ctx, arrangementId)),
  'PUT /console/lesson/correct': (ctx, { arrangementId, ...truth }) => done(correctOutcome(ctx, arrangementId, truth)),

  'GET /console/timeOff'(ctx, { teacherId = null }) {
    // Anyone may know when the school is closed.
    if (teacherId) refuseOtherTeacher(ctx, teacherId);
    return viewTimeOff(ctx, teacherId);
  },

  async 'GET /console/timeOff/preview'(ctx, request) {
    refuseOtherTeacher(ctx, request.teacherId ?? null);
    return viewAffectedLessons(ctx, await resolveAbsence(ctx, request));
  },

  async 'POST /console/timeOff'(ctx, request) {
    refuseOtherTeacher(ctx, request.teacherId ?? null);
    return { id: await takeTimeOff(ctx, await resolveAbsence(ctx, request)) };
  },

  async 'DELETE /console/timeOff'(ctx, { timeOffId }) {
    const timeOff = await getTimeOff(ctx, timeOffId);
    refuseOtherTeacher(ctx, timeOff.teacherId);
    return done(removeTimeOff(ctx, timeOff));
  },
};

async function refuseOthersMeeting(ctx: StaffContext, meetingId: string): Promise<void> {
  refuseOtherTeacher(ctx, (await getMeeting(ctx, meetingId)).teacherId);
}
