// What must hold of the stored school after every step, with none of the planner's code.
import type { Enrollment, Family, Lesson, RunningTime } from '../../src/server/planner/family.ts';
import { datesOf } from '../support/weekly-dates.ts';
import { DAY, GROUP_SEATS, HOUR, syllabusOf, type School } from './school.ts';

type Span = { startsAt: Date; endsAt: Date };
type WeeklyDate = Span & { teacherId: string; standsForIt: (lesson: Lesson | Family['shelf'][number]) => boolean };

// By number, since comparing two dates directly is many times slower, and this runs a million times.
export const startOf = ({ startsAt }: { startsAt: Date }) => startsAt.getTime();
const overlap = (a: Span, b: Span) => startOf(a) < b.endsAt.getTime() && startOf(b) < a.endsAt.getTime();
const costOf = (lessons: Lesson[]) => lessons.reduce((sum, { cost }) => sum + cost, 0);

export const cutoffOf = ({ now }: School) => now.getTime() + 12 * HOUR;
export const horizonOf = ({ now }: School) => now.getTime() + 21 * DAY;
export const priceOf = (school: School, { credits }: Enrollment, teacherId: string) =>
  Math.round((credits * school.teacher(teacherId).priceFactor) / 100);

export function* schoolFaults(school: School) {
  const coming = school.families
    .flatMap(({ lessons }) => lessons)
    .filter((lesson) => lesson.status !== 'CANCELED' && lesson.endsAt.getTime() > school.now.getTime())
    .sort((one, other) => startOf(one) - startOf(other));
  yield* placeFaults(school, coming);
  yield* holdFaults(school);
  for (const family of school.families) {
    yield* creditFaults(school, family);
    yield* courseFaults(school, family);
    yield* dateFaults(school, family, coming);
  }
}

function* placeFaults(school: School, coming: Lesson[]) {
  for (const [place, lesson] of coming.entries()) {
    const { enrollmentId, studentId, teacherId, meetingId, groupId, seat } = lesson;
    for (let next = place + 1; coming[next] && overlap(coming[next]!, lesson); next++) {
      const other = coming[next]!;
      if (other.studentId === studentId) yield `a child is in two places: ${studentId}`;
      if (other.teacherId === teacherId && (other.meetingId !== meetingId || other.seat === seat))
        yield `a teacher is in two places, or a seat has two children: ${teacherId}`;
    }
    if (seat < 1 || seat > (groupId ? GROUP_SEATS : 1)) yield `a meeting is over its seats: ${enrollmentId}`;
    const { meetings } = school.teacher(teacherId).group;
    const meeting = groupId ? meetings.find(({ id }) => id === meetingId) : undefined;
    if (groupId && !(meeting?.live && startOf(meeting) === startOf(lesson) && meeting.lessonId === lesson.lessonId))
      yield `a lesson in a group is not its meeting's: ${enrollmentId}`;
    if (!groupId && meetings.some((each) => each.live && overlap(each, lesson)))
      yield `a teacher is in two places: ${teacherId} and her group`;
  }
}

/** A teacher who hands a time over holds its slots until her term ends. */
function* holdFaults({ families }: School) {
  const holders = new Map<string, string>();
  for (const time of families.flatMap(({ times }) => times)) {
    const places = time.groupId
      ? [`${time.groupId} seat ${time.seat}`]
      : [...time.former, time].flatMap(({ teacherId, slot }) =>
          (time.duration > 30 ? [slot, slot + 1] : [slot]).map((each) => `${teacherId} slot ${each % 336}`),
        );
    for (const place of places) {
      if ((holders.get(place) ?? time.id) !== time.id) yield `a place has two holders: ${place}`;
      holders.set(place, time.id);
    }
  }
}

function* creditFaults({ balances }: School, { parent, credit, lessons }: Family) {
  const counted = balances.get(parent.id);
  if (credit !== counted) yield `the balance is ${credit}, not ${counted}: ${parent.id}`;
  if (costOf(lessons.filter(({ status }) => status === 'BOOKED')) > credit)
    yield `more is booked than the credit pays for: ${parent.id}`;
}

function* courseFaults(school: School, family: Family) {
  const cutoff = cutoffOf(school);
  for (const enrollment of family.enrollments) {
    const { id, status, round, type, lessonCount } = enrollment;
    for (const { enrollmentId, startsFrom, heldUntil } of family.times) {
      if (enrollmentId !== id) continue;
      if (/FINISHED|CANCELED/.test(status) || (status === 'STARTED') !== Boolean(startsFrom))
        yield `a course's times do not match its status: ${id}`;
      if (heldUntil && heldUntil <= school.now) yield `a time is held past its deadline: ${id}`;
    }

    const own = family.lessons.filter((lesson) => lesson.enrollmentId === id && lesson.round === round);
    const booked = own.filter((lesson) => lesson.status === 'BOOKED');
    if (booked.length === 0) continue;
    for (const lesson of booked.filter((each) => startOf(each) >= cutoff)) {
      if (/SUSPENDED|FINISHED|CANCELED/.test(status)) yield `a course that has stopped has a lesson: ${id}`;
      if (isAway(school, family, lesson.studentId, lesson)) yield `booked during time off or leave: ${id}`;
    }
    if (type === 'GROUP') continue;
    const done = own.filter((lesson) => lesson.status === 'FINISHED').map(({ lessonId }) => lessonId);
    const due = syllabusOf(enrollment).filter((lessonId) => !done.includes(lessonId));
    if (done.length + booked.length > lessonCount) yield `more is booked than the course has: ${id}`;
    else if (booked.some(({ lessonId }, place) => lessonId !== due[place])) yield `a syllabus is out of order: ${id}`;
  }
}

function isAway({ timeOff }: School, { leaves }: Family, child: string, date: Span & { teacherId: string }) {
  return (
    timeOff.some((off) => (off.teacherId ?? date.teacherId) === date.teacherId && overlap(off, date)) ||
    leaves.some(
      ({ studentId, startsAt, endsAt }) =>
        (studentId ?? child) === child && startOf(date) >= startsAt.getTime() && startOf(date) < endsAt.getTime(),
    )
  );
}

/** Each date of a running weekly time, up to the horizon, has exactly one lesson, or a reason to have none. */
function* dateFaults(school: School, family: Family, coming: Lesson[]) {
  const [cutoff, horizon] = [cutoffOf(school), horizonOf(school)];
  for (const time of family.times) {
    if (!time.startsFrom) continue;
    const from = Math.max(cutoff, time.startsFrom.getTime());
    const enrollment = family.enrollments.find(({ id }) => id === time.enrollmentId)!;
    const own = [...family.lessons, ...family.shelf].filter(({ enrollmentId }) => enrollmentId === enrollment.id);
    for (const date of time.groupId ? meetingsOf(school, time) : weeklyDatesOf(school, time)) {
      if (startOf(date) < from || startOf(date) > horizon) continue;
      const had = own.filter(date.standsForIt).length;
      if (had > 1) yield `${date.startsAt.toISOString()} is booked twice: ${enrollment.id}`;
      if (had === 0 && isBookable(school, family, enrollment, date, coming))
        yield `${date.startsAt.toISOString()} is not booked: ${enrollment.id}`;
    }
  }
}

function meetingsOf(school: School, { teacherId }: RunningTime): WeeklyDate[] {
  return school
    .teacher(teacherId)
    .group.meetings.filter(({ live }) => live)
    .map(({ id, groupId, startsAt, endsAt }) => ({
      ...{ teacherId, startsAt, endsAt },
      standsForIt: (lesson) =>
        'meetingId' in lesson ? lesson.meetingId === id : lesson.groupId === groupId && startOf(lesson) === +startsAt,
    }));
}

/** After a handover, each teacher has the dates of her own term. */
function* weeklyDatesOf(school: School, time: RunningTime): Generator<WeeklyDate> {
  const terms = [...time.former, { teacherId: time.teacherId, slot: time.slot, until: Infinity }];
  for (const [place, { teacherId, slot, until }] of terms.entries()) {
    const dates = datesOf({ slot, duration: time.duration }, school.teacher(teacherId).zoneId, school.now);
    for (const { day, startsAt, endsAt } of dates) {
      if (startsAt.getTime() < (terms[place - 1]?.until ?? 0) || startsAt.getTime() >= until) continue;
      const standsForIt: WeeklyDate['standsForIt'] = (lesson) =>
        lesson.occurrenceDate === day && lesson.occurrenceSlot === slot && lesson.occurrenceTeacherId === teacherId;
      yield { teacherId, startsAt, endsAt, standsForIt };
    }
  }
}

/** The credit and the course's lessons go to the earliest dates, after those that the family chose one by one. */
function isBookable(school: School, family: Family, enrollment: Enrollment, date: WeeklyDate, coming: Lesson[]) {
  const { id, studentId, round, type, lessonCount } = enrollment;
  if (isAway(school, family, studentId, date)) return false;
  const meanwhile = coming.filter((lesson) => overlap(lesson, date));
  if (meanwhile.some((lesson) => lesson.studentId === studentId)) return false;
  if (meanwhile.filter(({ teacherId }) => teacherId === date.teacherId).length >= (type === 'GROUP' ? GROUP_SEATS : 1))
    return false;

  const comesFirst = (lesson: Lesson) =>
    lesson.status === 'BOOKED' && (lesson.moved || enrollment.trial || startOf(lesson) <= startOf(date));
  const taken = family.lessons.filter(
    (lesson) =>
      lesson.enrollmentId === id && (comesFirst(lesson) || (lesson.status === 'FINISHED' && lesson.round === round)),
  );
  if (type === 'VIP' && taken.length >= lessonCount) return false;
  return priceOf(school, enrollment, date.teacherId) <= family.credit - costOf(family.lessons.filter(comesFirst));
}
