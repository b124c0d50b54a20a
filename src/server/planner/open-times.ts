import { findMakeUp, whyNotMovable } from '../modules/arrangements/moves.ts';
import { cutoffAt } from '../modules/enrollments/timing.ts';
import { getTeacherWeek } from '../modules/slots/teacher-week.ts';
import { occurrencesBetween, slotsCovered, type Occurrence } from '../modules/slots/week.ts';
import { listTimesOfTeacher } from '../modules/slots/weekly-times.ts';
import { after, before, byStart, DAY, earliest, latest, MINUTE, overlap, type Span } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { Refusal } from '../platform/refusal.ts';
import { whyNotOn } from './bookable.ts';
import { enrollmentOf, type Family, type Lesson } from './family.ts';
import { horizon } from './horizon.ts';

/**
 * Where this lesson could go, earliest first. One that cannot be moved at all is refused, with the reason. The snapshot
 * must have its teacher in scope.
 */
export async function findOpenTimes(ctx: Context, family: Family, lesson: Lesson): Promise<Occurrence[]> {
  const enrollment = enrollmentOf(family, lesson.enrollmentId);
  const obstacle = whyNotMovable(ctx, {
    ...lesson,
    type: enrollment.type,
    isCourseRunning: enrollment.status === 'STARTED' && enrollment.round === lesson.round && !enrollment.trial,
    isMadeUp: (await findMakeUp(ctx, lesson.id)) !== undefined,
  });
  if (obstacle) throw new Refusal(obstacle);

  const { studentId, teacherId } = lesson;
  const { zoneId, archived, offered } = await getTeacherWeek(ctx, teacherId);
  if (archived) return [];
  const duration = (lesson.endsAt.getTime() - lesson.startsAt.getTime()) / MINUTE;
  const around = { startsAt: before(ctx.now, DAY), endsAt: after(horizon(ctx), DAY) };
  const closed = [
    ...(await listCalledOff(ctx, teacherId, around)),
    ...(await listReserved(ctx, teacherId, zoneId, around)),
  ];
  const withoutIt = { ...family, lessons: family.lessons.filter((other) => other !== lesson) };

  const times = offered
    .filter((slot) => slotsCovered(slot, duration).every((each) => offered.includes(each)))
    .flatMap((slot) => occurrencesBetween({ slot, duration, zoneId }, cutoffAt(ctx), horizon(ctx)))
    .filter((time) => !closed.some((span) => overlap(span, time)))
    .filter((time) => !whyNotOn(withoutIt, { ...time, studentId, teacherId }))
    .filter((time) => lesson.status !== 'BOOKED' || byStart(time, lesson) !== 0)
    .sort((one, other) => byStart(one, other) || one.slot - other.slot);
  // In the hour that the clocks skip, two slots fall on one instant.
  return times.filter(({ startsAt }, index) => startsAt.getTime() !== times[index - 1]?.startsAt.getTime());
}

function listCalledOff(ctx: Context, teacherId: string, { startsAt, endsAt }: Span): Promise<Span[]> {
  return ctx.db
    .selectFrom('meetings')
    .select(['startsAt', 'endsAt'])
    .where('teacherId', '=', teacherId)
    .where('calledOff', '=', true)
    .where((eb) => eb.between('startsAt', startsAt, endsAt))
    .execute();
}

/**
 * A weekly time's date is its holder's even while nothing is booked there, since she may pay or come back from
 * leave. It is open once she has cancelled or moved that lesson, and before her time begins.
 */
async function listReserved(ctx: Context, teacherId: string, zoneId: string, around: Span): Promise<Span[]> {
  const times = await listTimesOfTeacher(ctx, teacherId);
  const holders = times.flatMap(({ enrollmentId }) => enrollmentId ?? []);
  const givenUp = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .select(['enrollmentId', 'occurrenceSlot', 'occurrenceDate'])
    .where((eb) => eb('enrollmentId', '=', eb.fn.any(eb.val(holders))))
    .where('occurrenceDate', '>=', around.startsAt.toISOString().slice(0, 10))
    .where('occurrenceTeacherId', '=', teacherId)
    .where((eb) => eb('moved', '=', true).or(eb('status', '=', 'CANCELED').and('teacherId', '=', teacherId)))
    .execute();

  return times.flatMap((time) =>
    occurrencesBetween(
      { ...time, zoneId },
      latest(around.startsAt, time.startsFrom ?? around.startsAt, time.takenOverAt ?? around.startsAt),
      earliest(around.endsAt, time.handedOverAt ?? around.endsAt),
    ).filter(
      ({ slot, slotDate }) =>
        !givenUp.some(
          (had) =>
            had.enrollmentId === time.enrollmentId && had.occurrenceSlot === slot && had.occurrenceDate === slotDate,
        ),
    ),
  );
}
