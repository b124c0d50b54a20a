import type { Context } from '../../platform/context.ts';
import type { SkipReason } from '../../../contract/enums.ts';
import { after, before, byStart, DAY, latest, overlap } from '../../platform/clock.ts';
import { lessonCost } from '../credits/prices.ts';
import type { EnrollmentRow } from '../enrollments/enrollments.ts';
import { noticeEdge } from '../enrollments/timing.ts';
import { firstFreeSeat } from '../groups/groups.ts';
import { occurrencesBetween, type Occurrence } from '../slots/week.ts';
import type { WeeklyTime } from '../slots/weekly-times.ts';
import { listTimeOff } from '../teachers/teachers.ts';
import { listGroupMeetings, listMeetingsOfTeachers, type MeetingRow } from './meetings.ts';

/** Far enough past the horizon to see each weekly time's next occurrence there. */
const LOOK_PAST_HORIZON = 8 * DAY;

/** A weekly time that runs for an enrollment from a given instant. */
export interface Run {
  enrollment: EnrollmentRow;
  time: WeeklyTime;
  from: Date;
}

/** An occurrence outside the notice that has never had an arrangement. */
export interface Opening extends Occurrence {
  enrollment: EnrollmentRow;
  teacherId: string;
  cost: number;
  groupPlace?: { meeting: MeetingRow; seat: number | undefined };
  blockedBy?: SkipReason;
}

export function horizon(ctx: Context): Date {
  return after(ctx.now, ctx.settings.horizonDays * DAY);
}

/** In date order, each with whatever blocks it. Credit is not looked at here. */
export async function findOpenings(ctx: Context, parentId: string, runs: Run[]): Promise<Opening[]> {
  if (runs.length === 0) return [];
  const until = after(horizon(ctx), LOOK_PAST_HORIZON);
  const teacherIds = [...new Set(runs.map(({ time }) => time.teacherId))];
  const timeOff = await listTimeOff(ctx, teacherIds, ctx.now);
  const meetings = await listMeetingsOfTeachers(ctx, teacherIds, ctx.now, after(until, DAY));
  const arrangements = await ctx.db
    .selectFrom('arrangements')
    .select([
      'enrollmentId',
      'studentId',
      'status',
      'startsAt',
      'endsAt',
      'occurrenceTeacherId',
      'occurrenceSlot',
      'occurrenceDate',
    ])
    .where('parentId', '=', parentId)
    .where('startsAt', '>', before(ctx.now, ctx.settings.horizonDays * DAY))
    .execute();

  const isSpent = ({ enrollment, teacherId, slot, slotDate }: Opening): boolean =>
    arrangements.some(
      (had) =>
        had.enrollmentId === enrollment.id &&
        had.occurrenceTeacherId === teacherId &&
        had.occurrenceSlot === slot &&
        had.occurrenceDate === slotDate,
    );

  function blockOf(opening: Opening): SkipReason | undefined {
    const { enrollment, teacherId, groupPlace } = opening;
    if (timeOff.some((off) => off.teacherId === null && overlap(off, opening))) return 'SCHOOL_CLOSED';
    if (timeOff.some((off) => off.teacherId === teacherId && overlap(off, opening))) return 'TEACHER_AWAY';
    if (
      arrangements.some(
        (had) => had.studentId === enrollment.studentId && had.status !== 'CANCELED' && overlap(had, opening),
      )
    )
      return 'CHILD_BUSY';
    if (groupPlace) return groupPlace.seat ? undefined : 'GROUP_FULL';
    return meetings.some((meeting) => meeting.teacherId === teacherId && overlap(meeting, opening))
      ? 'TEACHER_BUSY'
      : undefined;
  }

  const openings: Opening[] = [];
  for (const run of runs) openings.push(...(await occurrencesOf(ctx, run, until)));
  return openings
    .filter((opening) => !isSpent(opening))
    .map((opening) => ({ ...opening, blockedBy: blockOf(opening) }))
    .sort(byStart);
}

async function occurrencesOf(ctx: Context, { enrollment, time, from }: Run, until: Date): Promise<Opening[]> {
  const start = latest(from, noticeEdge(ctx));
  const terms = { enrollment, teacherId: time.teacherId, cost: lessonCost(enrollment.credits, time.rate) };
  if (!time.groupId) return occurrencesBetween(time, start, until).map((occurrence) => ({ ...occurrence, ...terms }));

  const meetings = await listGroupMeetings(ctx, time.groupId, start);
  return meetings.flatMap((meeting) => {
    const { slot, slotDate, startsAt, endsAt } = meeting;
    if (slot !== time.slot || !slotDate) return [];
    return {
      ...terms,
      slot,
      slotDate,
      startsAt,
      endsAt,
      groupPlace: { meeting, seat: firstFreeSeat(meeting.seats, meeting.takenSeats) },
    };
  });
}
