import type { Week } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { listGroupMeetings } from '../../modules/arrangements/meetings.ts';
import { listEnrollments, type EnrollmentRow } from '../../modules/enrollments/enrollments.ts';
import { clockChangesOfTerms, type ClockChange } from '../../modules/slots/clock-changes.ts';
import { listWeeklyTimes, type WeeklyTime } from '../../modules/slots/weekly-times.ts';
import { after, before, latest, WEEK, type Span } from '../../platform/clock.ts';
import { nameEnrollments } from './enrollment-names.ts';
import { shown } from '../wording.ts';

const WEEKS_OF_WARNING = 3;

type Booked = { enrollmentId: string; startsAt: Date; moved: boolean };

/** The running weekly times that move on the parent's clock in this week or soon after it, earliest first. */
export async function viewClockChanges(
  ctx: ParentContext,
  week: Span,
  booked: Booked[],
): Promise<Week['clockChanges']> {
  const since = before(latest(week.startsAt, ctx.now), WEEK);
  const until = after(week.endsAt, WEEKS_OF_WARNING * WEEK);
  const changes = (await listWeeklyTimes(ctx, ctx.viewer.id)).flatMap((time) =>
    clockChangesOfTerms(time, ctx.viewer.zoneId, { since, until }, booked).map((change) => ({ ...time, ...change })),
  );
  if (changes.length === 0) return [];

  const enrollments = await listEnrollments(ctx, ctx.viewer.id);
  const namesOf = await nameEnrollments(ctx, changes);
  const shownChanges: Week['clockChanges'] = [];
  for (const change of changes.sort((one, other) => one.to.getTime() - other.to.getTime())) {
    const { enrollmentId, from, to } = change;
    const enrollment = enrollments.find(({ id }) => id === enrollmentId);
    if (enrollment && (await lastsUntil(ctx, enrollment, change, booked)))
      shownChanges.push({ enrollmentId, ...namesOf(enrollmentId), from: shown(ctx, from), to: shown(ctx, to) });
  }
  return shownChanges;
}

async function lastsUntil(
  ctx: ParentContext,
  { id, trial, lessonCount, finishedLessons }: EnrollmentRow,
  { groupId, from, to }: WeeklyTime & ClockChange,
  booked: Booked[],
): Promise<boolean> {
  if (groupId) {
    const meetings = await listGroupMeetings(ctx, groupId, from);
    // Until a group's new times begin, its meetings are still at the old ones.
    return meetings.every(({ slot }) => slot !== null) && meetings.some(({ startsAt }) => startsAt >= to);
  }
  const earlier = booked.filter(({ enrollmentId, startsAt }) => enrollmentId === id && startsAt < to);
  return !trial && finishedLessons + earlier.length < lessonCount;
}
