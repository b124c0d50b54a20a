// What must hold after every step. Nothing here uses the planner's code, and dates come straight from the zone data.
import { expect } from 'vitest';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { datesOf } from '../support/weekly-dates.ts';
import { HOUR, overlap, sum, type Span } from './choices.ts';
import { groupFaults } from './group-promises.ts';
import { moneyFaults } from './money-promises.ts';
import { readState, type State } from './state.ts';
import { statementFaults } from './statements.ts';
import { waitlistFaults } from './waitlists.ts';
import type { World } from './world.ts';
import { writeMarksOf } from './write-marks.ts';

const lastChecked = new WeakMap<World, { marks: string; state: State }>();

export async function expectPromisesKept(world: World) {
  const marks = [world.now.getTime(), ...(await writeMarksOf(world))].join();
  const last = lastChecked.get(world);
  // Many acts are refused. With nothing written, only what the test expects of the money can have changed.
  const isAsBefore = last?.marks === marks;
  const state = isAsBefore ? last.state : await readState(world);
  const faults = [...moneyFaults(world, state), ...(isAsBefore ? [] : await storedFaults(world, state))];
  expect([...world.school.loggedErrors, ...faults]).toEqual([]);
  lastChecked.set(world, { marks, state });
}

async function storedFaults(world: World, state: State) {
  noteTakenTimes(world, state);
  return [
    ...(await auditBooks(world.school.db)),
    ...placeFaults(world, state),
    ...(await statementFaults(world)),
    ...(await groupFaults(world)),
    ...missingLessons(world, state),
    ...(await waitlistFaults(world)),
  ];
}

/** Keeps every time that has been taken since the clock last moved, or was taken just before it did. */
function noteTakenTimes({ now, taken }: World, { meetings, lessons }: State) {
  if (taken.asOf !== now) taken.lately = new Map(taken.last.map((time) => [JSON.stringify(time), time]));
  taken.asOf = now;
  taken.last = meetings
    .filter(({ live }) => live)
    .map((meeting) => ({
      ...meeting,
      isFull: lessons.filter(({ meetingId, status }) => meetingId === meeting.id && status !== 'CANCELED').length >= 2,
    }));
  for (const time of taken.last) taken.lately.set(JSON.stringify(time), time);
}

function isAway({ absences }: State, span: Span, teacherId: string, child: { parentId: string; studentId: string }) {
  return absences.some((away) =>
    away.parentId
      ? away.parentId === child.parentId &&
        (away.studentId ?? child.studentId) === child.studentId &&
        span.startsAt >= away.startsAt &&
        span.startsAt < away.endsAt
      : (away.teacherId ?? teacherId) === teacherId && overlap(away, span),
  );
}

function* placeFaults({ now, spared }: World, state: State) {
  const present = state.lessons.filter(({ status }) => status !== 'CANCELED');
  const meetings = new Map(state.meetings.map((meeting) => [meeting.id, meeting]));
  for (const lesson of present) {
    const meeting = meetings.get(lesson.meetingId)!;
    for (const other of present) {
      if (other === lesson || !overlap(other, lesson)) continue;
      if (other.studentId === lesson.studentId) yield `a child is in two places: ${lesson.id}`;
      if (other.meetingId !== meeting.id && meetings.get(other.meetingId)!.teacherId === meeting.teacherId)
        yield `a teacher is in two places: ${lesson.id}`;
    }
    if (present.filter(({ meetingId }) => meetingId === meeting.id).length > (meeting.groupId ? 2 : 1))
      yield `a meeting is over its seats: ${meeting.id}`;
    if (
      lesson.status === 'BOOKED' &&
      lesson.startsAt > now &&
      !spared.has(lesson.id) &&
      isAway(state, lesson, meeting.teacherId, lesson)
    )
      yield `booked during time off or leave: ${lesson.id}`;
  }
  const holdsFor = (time: State['times'][number], hold: State['holds'][number]) =>
    hold.weeklyTimeId === time.id &&
    hold.teacherId === time.teacherId &&
    (hold.slot - time.slot + 336) % 336 < time.duration / 30;
  for (const time of state.times)
    if (state.holds.filter((hold) => holdsFor(time, hold)).length !== Math.ceil(time.duration / 30))
      yield `a weekly time does not hold its slots: ${time.id}`;
  for (const hold of state.holds)
    if (hold.weeklyTimeId && !state.times.some((time) => holdsFor(time, hold)))
      yield `a slot is held for nothing: ${hold.weeklyTimeId}`;
  for (const { groupId } of state.seats)
    if (state.seats.filter((seat) => seat.groupId === groupId).length > 2)
      yield `a group is over its seats: ${groupId}`;
  for (const { id, round, type, length } of state.enrollments) {
    const taken = present
      .filter((lesson) => lesson.enrollmentId === id && lesson.round === round)
      .map(({ lessonId }) => lessonId);
    if (type === 'VIP' && (taken.length > length || new Set(taken).size < taken.length))
      yield `a syllabus lesson is doubled: ${id}`;
  }
}

/** Every funded, unblocked occurrence in the horizon has exactly one arrangement. */
function* missingLessons({ now, taken, keptTimes }: World, state: State) {
  const edge = new Date(now.getTime() + 12 * HOUR);
  for (const time of state.times) {
    if (!time.startsFrom) continue;
    const enrollment = state.enrollments.find(({ id }) => id === time.enrollmentId)!;
    const { zoneId, rate } = state.teachers.find(({ id }) => id === time.teacherId)!;
    const account = state.accounts.find(({ parentId }) => parentId === enrollment.parentId)!;
    const family = state.lessons.filter(({ parentId }) => parentId === enrollment.parentId);

    // A lesson in a group stands for its meeting. `groupFaults` holds the meetings to the weekly times.
    const dates = time.groupId
      ? state.meetings
          .filter(({ groupId, live }) => live && groupId === time.groupId)
          .map((meeting) => ({ ...meeting, day: meeting.startsAt.toISOString(), meeting }))
      : [...datesOf(time, zoneId, now)].map((date) => ({ ...date, meeting: undefined }));

    for (const { meeting, ...date } of dates) {
      if (
        date.startsAt < edge ||
        date.startsAt < time.startsFrom ||
        (time.from && date.startsAt < time.from) ||
        (time.endsAt && date.startsAt >= time.endsAt) ||
        date.startsAt.getTime() > now.getTime() + 21 * 24 * HOUR
      )
        continue;
      const standsForIt = (lesson: State['shelved' | 'lessons'][number]) =>
        lesson.enrollmentId === enrollment.id &&
        (meeting
          ? 'meetingId' in lesson
            ? lesson.meetingId === meeting.id
            : lesson.groupId === meeting.groupId && overlap(lesson, meeting)
          : lesson.occurrenceTeacherId === time.teacherId &&
            lesson.occurrenceSlot === time.slot &&
            lesson.occurrenceDate === date.day);
      const had = family.filter(standsForIt);
      if (had.length > 1) yield `${date.day} is booked twice: ${enrollment.id}`;
      const isKept = keptTimes.has(`${enrollment.id} ${had[0]?.startsAt.getTime()}`);
      if (had[0] && !had[0].moved && !isKept && had[0].startsAt.getTime() !== date.startsAt.getTime())
        yield `${date.day} is booked at the wrong time: ${had[0].id}`;
      if (had.length > 0 || state.shelved.some(standsForIt)) continue;

      const live = state.meetings.filter((other) => other.live && overlap(other, date));
      const hasHadIt = (lesson: State['lessons'][number]) =>
        lesson.enrollmentId === enrollment.id &&
        (lesson.status === 'CANCELED'
          ? overlap(lesson, date)
          : lesson.lessonId === meeting?.lessonId && lesson.round === enrollment.round);
      const isBlocked =
        (time.transferred && family.some(hasHadIt)) ||
        isAway(state, date, meeting?.teacherId ?? time.teacherId, enrollment) ||
        family.some(
          (lesson) =>
            lesson.studentId === enrollment.studentId && lesson.status !== 'CANCELED' && overlap(lesson, date),
        ) ||
        (!meeting && live.some(({ teacherId }) => teacherId === time.teacherId)) ||
        // A clash with another family is looked at again within five minutes of its end, not at once.
        (state.skipped.some(
          (skip) =>
            skip.enrollmentId === enrollment.id &&
            skip.startsAt.getTime() === date.startsAt.getTime() &&
            /TEACHER_BUSY|GROUP_FULL/.test(skip.reason),
        ) &&
          [...taken.lately.values()].some(
            (other) =>
              overlap(other, date) &&
              (time.groupId ? other.groupId === time.groupId && other.isFull : other.teacherId === time.teacherId),
          ));

      const givesWay = (lesson: State['lessons'][number]) =>
        lesson.status === 'BOOKED' && !lesson.moved && !enrollment.trial && lesson.startsAt > date.startsAt;
      const before = family.filter(
        (lesson) =>
          lesson.enrollmentId === enrollment.id &&
          lesson.round === enrollment.round &&
          lesson.status !== 'CANCELED' &&
          !givesWay(lesson),
      );
      const isInCourse = enrollment.type === 'GROUP' || before.length < enrollment.length;
      const available =
        account.recharged -
        account.consumed -
        account.frozen -
        account.held +
        sum(family.filter(givesWay), ({ cost }) => cost);
      const cost =
        time.keptCosts?.[meeting?.lessonId ?? ''] ??
        Math.round((enrollment.credits * (meeting?.keptPriceFactor ?? rate)) / 100);
      if (!isBlocked && isInCourse && cost <= available) yield `${date.day} is not booked: ${enrollment.id}`;
    }
  }
}
