import type { DemoLesson } from '../../../contract/api.ts';
import { runDueJobs } from '../../jobs.ts';
import { startSession } from '../../modules/accounts/sessions.ts';
import { OPENS_BEFORE } from '../../modules/classroom/venue.ts';
import { DEMO_FAMILY_EMAIL, moveClock } from '../../modules/school/school.ts';
import { issueStaffToken } from '../../modules/staff/staff-sessions.ts';
import { DEMO_STAFF } from '../../modules/staff/staff.ts';
import { after, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';

/** A lesson with less than this to run is passed over for the next. */
const LEAST_TO_TRY = 5 * MINUTE;

/**
 * Moves the demo's clock to a real lesson. Null where the demo's logins are not open to all, as when mail is set up.
 */
export async function openDemoLesson(ctx: Context): Promise<DemoLesson | null> {
  const lesson = ctx.mail ? undefined : await findNextLesson(ctx);
  if (!lesson) return null;
  const { meetingId, arrangementId, parentId, staffId, startsAt } = lesson;
  const isOpen = after(ctx.now, OPENS_BEFORE) >= startsAt;
  if (!isOpen) {
    await moveClock(ctx, startsAt);
    await runDueJobs(ctx);
  }
  const then = isOpen ? ctx : { ...ctx, now: startsAt };
  const teacherToken = await issueStaffToken(then, staffId, 'SESSION');
  return { meetingId, teacherToken, arrangementId, familyToken: (await startSession(then, parentId)).accessToken };
}

function findNextLesson({ db, now }: Context) {
  return db
    .selectFrom('arrangements')
    .innerJoin('parents', 'parents.id', 'arrangements.parentId')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .innerJoin('staff', 'staff.teacherId', 'teachers.id')
    .select(['meetingId', 'arrangements.id as arrangementId', 'parents.id as parentId', 'staff.id as staffId'])
    .select('meetings.startsAt')
    .where('parents.email', '=', DEMO_FAMILY_EMAIL)
    .where('parents.locked', '=', false)
    .where(
      'staff.email',
      'in',
      DEMO_STAFF.map(({ email }) => email),
    )
    .where('teachers.classroom', '=', 'BUILT_IN')
    .where('arrangements.status', '=', 'BOOKED')
    .where('meetings.endsAt', '>', after(now, LEAST_TO_TRY))
    .orderBy('meetings.startsAt')
    .executeTakeFirst();
}
