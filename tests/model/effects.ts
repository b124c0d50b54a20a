// What an act did, read from the database, and what its preview said, in one shape so that they can be compared.
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Preview } from '../../src/contract/api.ts';
import { datesOf } from '../support/weekly-dates.ts';
import { HOUR, hundredths, overlap } from './choices.ts';
import type { World } from './world.ts';

type Timetable = Awaited<ReturnType<typeof readTimetable>>;
export type Lesson = Timetable['lessons'][number];
type Effects = Record<
  'booked' | 'withdrawn' | 'cancelled' | 'charge' | 'rescheduled' | 'released' | 'suspended',
  string[]
>;

/** One family's, or with no `parentId` the whole school's. */
export async function readTimetable({ school: { db } }: World, parentId?: string) {
  const isConcerned = parentId ? sql<boolean>`parent_id = ${parentId}` : sql<boolean>`true`;
  const [lessons, enrollments, times, { charged }, groupMeetings, awaited] = await Promise.all([
    db
      .selectFrom('arrangements')
      .innerJoin('meetings', 'meetings.id', 'meetingId')
      .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
      .selectAll('arrangements')
      .select('nickname as teacherNickname')
      .where(isConcerned)
      .execute(),
    db.selectFrom('enrollments').selectAll().where(isConcerned).execute(),
    db
      .selectFrom('weeklyTimes')
      .innerJoin('teachers', 'teachers.id', 'teacherId')
      .leftJoin('groupSeats', 'groupSeats.groupId', 'weeklyTimes.groupId')
      .innerJoin('enrollments', (join) =>
        join.on(sql`enrollments.id = coalesce(weekly_times.enrollment_id, group_seats.enrollment_id)`),
      )
      .select(['enrollments.id as enrollmentId', 'nickname as teacherNickname', 'zoneId', 'slot', 'duration'])
      // A trial's slot is only the way to its one lesson.
      .where('courseId', 'in', db.selectFrom('courses').select('id').where('trial', '=', false))
      .where(isConcerned)
      .execute(),
    db
      .selectFrom('creditEntries')
      .select(sql<number>`coalesce(-sum(amount), 0)::integer`.as('charged'))
      .where('kind', '=', 'LESSON')
      .where(isConcerned)
      .executeTakeFirstOrThrow(),
    db
      .selectFrom('meetings')
      .innerJoin('teachers', 'teachers.id', 'teacherId')
      .select(['startsAt', 'endsAt', 'nickname as teacherNickname'])
      .where(sql<boolean>`live and group_id is not null`)
      .execute(),
    db
      .selectFrom('skippedOccurrences')
      .select(['enrollmentId', 'startsAt'])
      .where('reason', 'in', ['TEACHER_BUSY', 'GROUP_FULL'])
      .where(isConcerned)
      .execute(),
  ]);
  return { lessons, enrollments, times, charged, groupMeetings, awaited };
}

const line = (...parts: unknown[]) =>
  parts.map((part) => (part instanceof Date ? part.toISOString() : String(part))).join(' ');
const timeLine = (time: Timetable['times'][number]) => line(time.enrollmentId, time.teacherNickname, time.slot);
const lessonLine = (lesson: Pick<Lesson, 'enrollmentId' | 'startsAt' | 'teacherNickname' | 'cost' | 'moved'>) =>
  line(lesson.enrollmentId, lesson.startsAt, lesson.teacherNickname, lesson.cost, lesson.moved ? 'moved' : 'weekly');

export const cancelledBetween = (before: Timetable, after: Timetable) =>
  after.lessons.filter(
    ({ id, status }) => status === 'CANCELED' && before.lessons.some((old) => old.id === id && old.status === 'BOOKED'),
  );

/** `promised` only settles what the stored dates cannot: see `suspensionsBetween`. */
export function effectsBetween(before: Timetable, after: Timetable, promised: Effects, now: Date): Effects {
  const oldLessons = new Map(before.lessons.map((lesson) => [lesson.id, lesson]));
  return sorted({
    booked: after.lessons.filter(({ id }) => !oldLessons.has(id)).map(lessonLine),
    withdrawn: before.lessons
      .filter(({ id }) => !after.lessons.some((lesson) => lesson.id === id))
      .map((lesson) => line(lesson.id, lessonLine(lesson))),
    cancelled: cancelledBetween(before, after).map(({ id, startsAt, charged, cost }) =>
      line(id, startsAt, charged ? cost : 0),
    ),
    // What a correction gives back is no charge.
    charge: [line(Math.max(after.charged - before.charged, 0))],
    rescheduled: after.lessons.flatMap(({ id, startsAt }) => {
      const old = oldLessons.get(id);
      // A cancellation goes with its group's meeting, but is no lesson that moves.
      const from = old && old.status !== 'CANCELED' ? old.startsAt : startsAt;
      return from.getTime() === startsAt.getTime() ? [] : [line(id, from, startsAt)];
    }),
    released: before.times.map(timeLine).filter((time) => !after.times.map(timeLine).includes(time)),
    suspended: suspensionsBetween(before, after, promised, now),
  });
}

/**
 * The stored date of a suspension to come may be a day old. So one that the preview names need only be right, and
 * one past the horizon, where there was none, may just have come into sight.
 */
function suspensionsBetween(before: Timetable, after: Timetable, promised: Effects, now: Date): string[] {
  return after.enrollments.flatMap(({ id, status, suspendReason, lapsesAt }) => {
    const old = before.enrollments.find((enrollment) => enrollment.id === id)!;
    if (status === 'SUSPENDED' && old.status !== 'SUSPENDED') return line(id, suspendReason, 'at once');
    if (!lapsesAt) return [];
    const suspension = line(id, 'INSUFFICIENT', lapsesAt);
    const isSooner = lapsesAt.getTime() < (old.lapsesAt?.getTime() ?? now.getTime() + 21 * 24 * HOUR);
    return isSooner || promised.suspended.includes(suspension) ? suspension : [];
  });
}

/**
 * A family that waited for a time which the act has freed is planned right after it, and that is in no preview. The
 * time is booked, which may take the credit of a later lesson, or it becomes the first date that she cannot pay for.
 */
export function withoutFollowers(before: Timetable, after: Timetable, promised: Effects): Timetable {
  const freed = before.lessons.filter(
    ({ id, status, teacherNickname }) =>
      status === 'BOOKED' &&
      !after.lessons.some(
        (each) => each.id === id && each.status === status && each.teacherNickname === teacherNickname,
      ),
  );
  const vacated = before.groupMeetings
    .filter((old) => !after.groupMeetings.some((meeting) => isDeepStrictEqual(meeting, old)))
    .map((meeting) => ({ ...meeting, parentId: null }));
  const followsAnother = (lesson: Lesson) =>
    !before.lessons.some(({ id }) => id === lesson.id) &&
    !promised.booked.includes(lessonLine(lesson)) &&
    [...freed, ...vacated].some(
      (old) =>
        old.parentId !== lesson.parentId && old.teacherNickname === lesson.teacherNickname && overlap(old, lesson),
    );
  const followers = new Set(after.lessons.filter(followsAnother).map(({ parentId }) => parentId));
  const displaced = before.lessons.filter(
    (old) =>
      followers.has(old.parentId) &&
      !after.lessons.some(({ id }) => id === old.id) &&
      !promised.withdrawn.includes(line(old.id, lessonLine(old))),
  );
  const enrollments = after.enrollments.map((enrollment) => {
    const { id, parentId, lapsesAt } = enrollment;
    const lapsesOnAwaited = before.awaited.some(
      ({ enrollmentId, startsAt }) => enrollmentId === id && startsAt.getTime() - 12 * HOUR === lapsesAt?.getTime(),
    );
    const isPromised = promised.suspended.includes(line(id, 'INSUFFICIENT', lapsesAt));
    return (followers.has(parentId) || lapsesOnAwaited) && !isPromised ? { ...enrollment, lapsesAt: null } : enrollment;
  });
  return { ...after, enrollments, lessons: [...after.lessons.filter((each) => !followsAnother(each)), ...displaced] };
}

export function effectsOf(preview: Preview, before: Timetable, now: Date): Effects {
  const plannedLine = (lesson: Preview['booked'][number]) =>
    lessonLine({ ...lesson, startsAt: new Date(lesson.startDateTime), cost: hundredths(lesson.cost) });
  return sorted({
    booked: preview.booked.map(plannedLine),
    withdrawn: preview.withdrawn.map((lesson) => line(lesson.id, plannedLine(lesson))),
    cancelled: preview.cancelled.map(({ id, startDateTime, charge }) =>
      line(id, new Date(startDateTime), hundredths(charge)),
    ),
    charge: [line(hundredths(preview.charge))],
    rescheduled: preview.rescheduled.map(({ id, fromDateTime, startDateTime }) =>
      line(id, new Date(fromDateTime), new Date(startDateTime)),
    ),
    released: preview.released.map(({ enrollmentId, teacherNickname, startDateTime }) => {
      const time = before.times
        .filter((each) => each.enrollmentId === enrollmentId && each.teacherNickname === teacherNickname)
        .find((each) =>
          [...datesOf(each, each.zoneId, now)].some(({ startsAt }) => startsAt.getTime() === Date.parse(startDateTime)),
        );
      return time ? timeLine(time) : line(enrollmentId, teacherNickname, 'has no weekly time at', startDateTime);
    }),
    suspended: preview.suspended.map(({ enrollmentId, reason, atOnce, dateTime }) =>
      line(enrollmentId, reason, atOnce ? 'at once' : new Date(dateTime)),
    ),
  });
}

function sorted(lists: Effects): Effects {
  for (const list of Object.values(lists)) list.sort();
  return lists;
}
