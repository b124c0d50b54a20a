// What must hold after every step. Nothing here uses the planner's code, and dates come straight from the zone data.
import { sql } from 'kysely';
import { expect } from 'vitest';
import { auditBooks } from '../../src/server/views/money/books.ts';
import { HOUR, overlap, type Span } from './choices.ts';
import { groupFaults } from './group-promises.ts';
import { statementFaults } from './statements.ts';
import { waitlistFaults } from './waitlists.ts';
import { datesOf } from './weekly-dates.ts';
import type { World } from './world.ts';

type State = Awaited<ReturnType<typeof readState>>;

const sum = <Item>(items: Item[], of: (item: Item) => number) => items.reduce((total, item) => total + of(item), 0);

export async function expectPromisesKept(world: World) {
  const [state, faults] = await Promise.all([readState(world), auditBooks(world.school.db)]);
  noteTakenTimes(world, state);
  expect([
    ...world.school.loggedErrors,
    ...faults,
    ...placeFaults(world, state),
    ...moneyFaults(world, state),
    ...(await statementFaults(world)),
    ...(await groupFaults(world)),
    ...missingLessons(world, state),
    ...(await waitlistFaults(world)),
  ]).toEqual([]);
}

async function readState({ school: { db } }: World) {
  const own = db
    .selectFrom('weeklyTimes')
    .select(['weeklyTimes.id', 'teacherId', 'slot', 'duration', 'weeklyTimes.groupId']);
  const [
    lessons,
    meetings,
    times,
    enrollments,
    teachers,
    absences,
    accounts,
    recharges,
    coupons,
    seats,
    shelved,
    skipped,
    formerTerms,
    holds,
  ] = await Promise.all([
    db.selectFrom('arrangements').selectAll().execute(),
    db.selectFrom('meetings').selectAll().execute(),
    own
      .leftJoin('groupSeats', 'groupSeats.groupId', 'weeklyTimes.groupId')
      .select((eb) => [
        eb.fn.coalesce('weeklyTimes.enrollmentId', 'groupSeats.enrollmentId').as('enrollmentId'),
        eb.fn.coalesce('weeklyTimes.startsFrom', 'groupSeats.startsFrom').as('startsFrom'),
        'transferred',
        'keptCosts',
      ])
      .execute(),
    db
      .selectFrom('enrollments')
      .innerJoin('courses', 'courses.id', 'enrollments.courseId')
      .selectAll('enrollments')
      .select([
        'type',
        'credits',
        sql<number>`(select count(*) from lessons where course_id = courses.id)`.as('length'),
      ])
      .execute(),
    db.selectFrom('teachers').select(['id', 'zoneId', 'rate']).execute(),
    db
      .selectFrom('timeOff')
      .select([
        'startsAt',
        'endsAt',
        'teacherId',
        sql<string | null>`null::uuid`.as('parentId'),
        sql<string | null>`null::uuid`.as('studentId'),
      ])
      .unionAll(
        db
          .selectFrom('leaves')
          .innerJoin('parents', 'parents.id', 'parentId')
          .select([
            sql<Date>`first_date::timestamp at time zone zone_id`.as('startsAt'),
            sql<Date>`(last_date + 1)::timestamp at time zone zone_id`.as('endsAt'),
            sql<null>`null`.as('teacherId'),
            'parentId',
            'studentId',
          ]),
      )
      .execute(),
    db.selectFrom('creditAccounts').selectAll().execute(),
    db.selectFrom('recharges').select(['id', 'status', 'paid', 'couponId']).execute(),
    db.selectFrom('acquiredCoupons').select(['id', 'parentId', 'value', 'usedAt']).execute(),
    db.selectFrom('groupSeats').select('groupId').execute(),
    db.selectFrom('shelvedLessons').selectAll().execute(),
    db.selectFrom('skippedOccurrences').selectAll().execute(),
    db.selectFrom('formerTerms').selectAll().orderBy('endsAt').execute(),
    db.selectFrom('slotHolds').selectAll().execute(),
  ]);
  // A weekly time that is handed over counts once for each teacher, for the dates that are hers.
  const terms = times.flatMap((time) => {
    const former = formerTerms.filter(({ weeklyTimeId }) => weeklyTimeId === time.id);
    return [...former, { endsAt: null }].map((term, place) => ({ ...time, ...term, from: former[place - 1]?.endsAt }));
  });
  return {
    lessons,
    meetings,
    times: terms,
    holds,
    enrollments,
    teachers,
    absences,
    accounts,
    recharges,
    coupons,
    seats,
    shelved,
    skipped,
  };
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

function* moneyFaults(world: World, { accounts, recharges, coupons, lessons }: State) {
  for (const { id, cents, isPaid, isHeard } of world.checkouts) {
    const { status, paid } = recharges.find((recharge) => recharge.id === id)!;
    if (paid !== cents || (status === 'COMPLETED') !== isHeard || (isPaid && status === 'VOIDED'))
      yield `a recharge is ${status} at ${paid}: ${id}`;
  }

  const payments = [...world.payments.values()];
  const heard = world.checkouts.filter(({ isHeard }) => isHeard);
  for (const { parentId, recharged, consumed, held, frozen } of accounts) {
    const bought = heard.filter(({ family }) => family.id === parentId);
    const refunds = [...world.refunds.values()].filter((refund) => refund.parentId === parentId);
    const recorded = payments.filter((payment) => payment.parentId === parentId && !payment.isVoided);
    const adjusted = world.adjustments.filter((adjustment) => adjustment.parentId === parentId);
    const expected = {
      recharged:
        sum([...bought, ...recorded], ({ credit }) => credit) +
        sum(adjusted, ({ credit }) => Math.max(credit, 0)) -
        sum(refunds, (refund) => (refund.isApproved ? refund.credit : 0)),
      consumed:
        sum([...world.charges.values()], (charge) => (charge.parentId === parentId ? charge.credit : 0)) +
        sum(adjusted, ({ credit }) => Math.max(-credit, 0)),
      held: sum(lessons, (lesson) => (lesson.parentId === parentId && lesson.status === 'BOOKED' ? lesson.cost : 0)),
      frozen: sum(refunds, (refund) => (refund.isApproved ? 0 : refund.credit)),
    };
    const [found, wanted] = [{ recharged, consumed, held, frozen }, expected].map((totals) => JSON.stringify(totals));
    if (found !== wanted) yield `an account is ${found}, not ${wanted}`;
    if (held < 0 || held + frozen > recharged - consumed) yield `more is held than the balance: ${parentId}`;
    if (sum(refunds, ({ cents }) => cents) > sum([...bought, ...recorded], ({ cents }) => cents))
      yield `more is refunded than was paid: ${parentId}`;
  }

  const approved = sum([...world.refunds.values()], (refund) => (refund.isApproved ? refund.onlineCents : 0));
  const returned = sum(heard, ({ id }) => world.stripe.refunds.returned(world.stripe.sessionOf(id).payment!.id));
  if (returned !== approved) yield `Stripe has returned ${returned} cents, not ${approved}`;

  for (const { id, usedAt } of coupons) {
    const uses = recharges.filter(({ couponId, status }) => couponId === id && status === 'COMPLETED').length;
    if (uses !== (usedAt ? 1 : 0)) yield `a coupon is used ${uses} times: ${id}`;
  }
  const [inviter, ...friends] = world.families;
  const rewards = coupons.filter(({ parentId, value }) => parentId === inviter!.id && value === 5000).length;
  const payers = [...heard.map(({ family }) => family.id), ...payments.map(({ parentId }) => parentId)];
  if (rewards !== friends.filter(({ id }) => payers.includes(id)).length) yield `the inviter has ${rewards} rewards`;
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
        lesson.status === 'BOOKED' && !lesson.moved && lesson.startsAt > date.startsAt;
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
