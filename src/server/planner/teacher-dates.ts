// Which of a teacher's dates are open to a single lesson, whoever the child. Moves, extra lessons and the timetable all
// use it.
import { sql } from 'kysely';
import { selectTeacherWeeks, type TeacherWeek } from '../modules/slots/teacher-week.ts';
import { occurrencesBetween, slotsCovered, type Occurrence } from '../modules/slots/week.ts';
import { listTimesOfTeachers } from '../modules/slots/weekly-times.ts';
import { after, before, byStart, DAY, earliest, latest, overlap, type Span } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { uuids } from '../platform/database/compiled-once.ts';
import type { Row } from '../platform/database/database.ts';
import { heldTimesOf } from './held-places.ts';

export interface TeacherDates extends TeacherWeek {
  /** The meetings that the teacher or the school has called off. */
  calledOff: Span[];
  /**
   * The dates of weekly times. Each is kept for its holder even while nothing is booked there, since the family may pay
   * or come back from leave. It is open once the holder has cancelled or moved that lesson, and before the weekly time
   * begins. A time held for a waiting list keeps its dates too.
   */
  reserved: (Span & Pick<Row<'weeklyTimes'>, 'enrollmentId' | 'groupId'>)[];
}

/** In the order of `teacherIds`, with all that can overlap a lesson which starts in `span`. */
export async function readTeacherDates(ctx: Context, teacherIds: string[], span: Span): Promise<TeacherDates[]> {
  const around = { startsAt: before(span.startsAt, DAY), endsAt: after(span.endsAt, DAY) };
  const weeks = await selectTeacherWeeks(ctx.db, ctx.now)
    .where(sql<boolean>`id = any(${uuids(teacherIds)})`)
    .execute();
  const calledOff = await ctx.db
    .selectFrom('meetings')
    .select(['teacherId', 'startsAt', 'endsAt'])
    .where(sql<boolean>`teacher_id = any(${uuids(teacherIds)})`)
    .where('calledOff', '=', sql.lit(true))
    .where((eb) => eb.between('startsAt', around.startsAt, around.endsAt))
    .execute();
  const times = await listTimesOfTeachers(ctx, teacherIds);
  const givenUp = await listGivenUp(ctx, times, around);

  return weeks
    .sort((one, other) => teacherIds.indexOf(one.id) - teacherIds.indexOf(other.id))
    .map((week) => ({
      ...week,
      calledOff: calledOff.filter(({ teacherId }) => teacherId === week.id),
      reserved: times
        .filter(({ teacherId }) => teacherId === week.id)
        .flatMap(({ enrollmentId, groupId, startsFrom, takenOverAt, handedOverAt, slot, duration }) => {
          const from = latest(around.startsAt, startsFrom ?? around.startsAt, takenOverAt ?? around.startsAt);
          const until = earliest(around.endsAt, handedOverAt ?? around.endsAt);
          return occurrencesBetween({ slot, duration, zoneId: week.zoneId }, from, until)
            .filter(({ slotDate }) => !givenUp.has([enrollmentId, week.id, slot, slotDate].join()))
            .map(({ startsAt, endsAt }) => ({ startsAt, endsAt, enrollmentId, groupId }));
        })
        .concat(datesHeldForWaiters(week, around)),
    }));
}

/** The times that the teacher offers for a lesson of this length, earliest first. Both ends of `span` are included. */
export function listOffered({ archived, offered, zoneId }: TeacherWeek, duration: number, span: Span): Occurrence[] {
  if (archived) return [];
  const times = offered
    .filter((slot) => slotsCovered(slot, duration).every((each) => offered.includes(each)))
    .flatMap((slot) => occurrencesBetween({ slot, duration, zoneId }, span.startsAt, span.endsAt))
    .sort((one, other) => byStart(one, other) || one.slot - other.slot);
  // In the hour that the clocks skip, two slots fall on one instant.
  return times.filter(({ startsAt }, index) => startsAt.getTime() !== times[index - 1]?.startsAt.getTime());
}

/** Why a time that the teacher offers is not open, besides the reasons of `whyNotOn`. */
export function whyKept({ calledOff, reserved }: TeacherDates, time: Span): 'CALLED_OFF' | 'RESERVED' | undefined {
  if (calledOff.some((span) => overlap(span, time))) return 'CALLED_OFF';
  return reserved.some((span) => overlap(span, time)) ? 'RESERVED' : undefined;
}

function datesHeldForWaiters(week: TeacherWeek, span: Span): TeacherDates['reserved'] {
  return heldTimesOf(week).flatMap(({ enrollmentId, slot, duration }) => {
    const dates = occurrencesBetween({ slot, duration, zoneId: week.zoneId }, span.startsAt, span.endsAt);
    return dates.map(({ startsAt, endsAt }) => ({ startsAt, endsAt, enrollmentId, groupId: null }));
  });
}

/** The occurrences whose lessons were moved or cancelled, each as its enrollment, teacher, slot and date. */
async function listGivenUp(ctx: Context, times: Row<'weeklyTimes'>[], around: Span): Promise<Set<string>> {
  const holders = times.flatMap(({ enrollmentId }) => enrollmentId ?? []);
  const lessons = await ctx.db
    .selectFrom('arrangements')
    .select(['enrollmentId', 'occurrenceTeacherId', 'occurrenceSlot', 'occurrenceDate'])
    .where(sql<boolean>`enrollment_id = any(${uuids(holders)})`)
    .where('occurrenceDate', '>=', around.startsAt.toISOString().slice(0, 10))
    .where(
      sql<boolean>`(moved or status = 'CANCELED'
        and occurrence_teacher_id = (select teacher_id from meetings where id = meeting_id))`,
    )
    .execute();
  return new Set(
    lessons.map((had) => [had.enrollmentId, had.occurrenceTeacherId, had.occurrenceSlot, had.occurrenceDate].join()),
  );
}
