// A school in memory. It stands in for the database: it makes the planner's snapshots, and stores its plans.
import type { MeetingRow } from '../../src/server/modules/arrangements/meetings.ts';
import type { TeacherWeek } from '../../src/server/modules/slots/teacher-week.ts';
import { termsOf } from '../../src/server/modules/slots/terms.ts';
import { slotAt, SLOTS_PER_WEEK } from '../../src/server/modules/slots/week.ts';
import type { TimeOffRow } from '../../src/server/modules/teachers/time-off.ts';
import { NOTHING_DONE, type Enrollment, type Family, type Surroundings } from '../../src/server/planner/family.ts';
import { layOut } from '../../src/server/planner/group-layout.ts';
import { plan, type Plan } from '../../src/server/planner/plan.ts';
import { groupBy } from '../../src/server/platform/group-by.ts';
import { DEFAULT_SETTINGS as settings } from '../../src/server/platform/settings.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const FAMILY_ZONES = ['Asia/Shanghai', 'America/Los_Angeles', 'Australia/Sydney'];
export const GROUP_SEATS = 2;

const COURSES = [
  { courseId: 'stories', type: 'VIP', trial: false, credits: 100, lessonDuration: 25, lessonCount: 20 },
  { courseId: 'writing', type: 'VIP', trial: false, credits: 200, lessonDuration: 50, lessonCount: 4 },
  { courseId: 'trial', type: 'VIP', trial: true, credits: 0, lessonDuration: 25, lessonCount: 1 },
  { courseId: 'club', type: 'GROUP', trial: false, credits: 60, lessonDuration: 50, lessonCount: 9 },
] as const;
const TEACHERS = [
  { id: 'Hannah', zoneId: 'America/New_York', priceFactor: 100 },
  { id: 'Oliver', zoneId: 'Europe/London', priceFactor: 125 },
  { id: 'Grace', zoneId: 'Asia/Shanghai', priceFactor: 80 },
];
/** Few, and the same instants for every teacher, so that families collide. Sunday's lie in New York's changing hour. */
const BUSY_HOURS = ['2027-01-10T06:00Z', '2027-01-10T07:00Z', '2027-01-12T12:00Z', '2027-01-14T23:30Z'];
const GROUP_HOUR = '2027-01-12T13:00Z';

export const syllabusOf = ({ courseId, lessonCount }: Pick<Enrollment, 'courseId' | 'lessonCount'>) =>
  Array.from({ length: lessonCount }, (_, index) => `${courseId} ${index + 1}`);

/** Each teacher runs one group. */
export type Teacher = (typeof TEACHERS)[number] & {
  offered: number[];
  group: { id: string; slot: number; meetings: MeetingRow[]; hasEnded: boolean };
};

export class School {
  now: Date;
  readonly #opening: Date;
  timeOff: TimeOffRow[] = [];
  readonly teachers: Teacher[];
  /** As stored, with their whole history. Their `now` and `school` are stale, so the planner gets `read`'s. */
  families: Family[];
  /** By family, the credit that the test itself has seen come and go. */
  readonly balances = new Map<string, number>();
  /** The plans that the present step has stored. */
  plans: Plan[] = [];

  constructor(opening: Date) {
    this.now = this.#opening = opening;
    this.teachers = TEACHERS.map((teacher) => ({
      ...teacher,
      offered: BUSY_HOURS.flatMap((hour) =>
        [0, 1].map((step) => (slotAt(new Date(hour), teacher.zoneId) + step) % SLOTS_PER_WEEK),
      ),
      group: {
        id: `${teacher.id}'s group`,
        slot: slotAt(new Date(GROUP_HOUR), teacher.zoneId),
        meetings: [],
        hasEnded: false,
      },
    }));
    this.families = FAMILY_ZONES.map((zoneId, index) => newFamily(`family ${index}`, zoneId, opening));
    for (const { parent, credit } of this.families) this.balances.set(parent.id, credit);
    this.layOutGroups();
  }

  teacher(id: string) {
    return this.teachers.find((teacher) => teacher.id === id)!;
  }

  /** What `readFamily` would give: only her recent lessons, and today's prices and progress. */
  read(parentId: string, school = this.surroundings()): Family {
    const { now } = this;
    const stored = this.#stored(parentId);
    const since = new Date(now.getTime() - DAY);
    const sinceDate = since.toISOString().slice(0, 10);
    const lessons = stored.lessons.filter(
      ({ startsAt, status, moved, occurrenceDate }) =>
        startsAt.getTime() > since.getTime() || status === 'BOOKED' || (moved && (occurrenceDate ?? '') >= sinceDate),
    );
    const priced = <Term extends { teacherId: string }>(term: Term) => ({
      ...term,
      priceFactor: this.teacher(term.teacherId).priceFactor,
    });
    return frozen({
      ...stored,
      now,
      school,
      lessons,
      times: stored.times.map((time) => ({ ...priced(time), former: time.former.map(priced) })),
      skipped: stored.skipped.filter(({ startsAt }) => startsAt.getTime() >= now.getTime()),
      ownMeetingIds: new Set(lessons.flatMap(({ groupId, meetingId }) => (groupId ? [] : meetingId))),
    });
  }

  /** Plans the family, after a change if one is given, and stores the result. */
  replan(parentId: string, change = (family: Family) => family) {
    const before = this.read(parentId);
    this.store(plan(before, change(before)));
  }

  store(next: Plan) {
    const { before, after } = next;
    const read = new Set(before.lessons.map(({ id }) => id));
    const history = this.#stored(before.parent.id).lessons.filter(({ id }) => !read.has(id));
    this.write({ ...after, ...NOTHING_DONE, lessons: [...history, ...after.lessons] });
    this.plans.push(next);
  }

  /** Her enrollments' progress follows from her lessons, as it does in SQL. */
  write(family: Family) {
    const isSettled = ({ status }: Family['lessons'][number]) => status !== 'BOOKED';
    const outcomes = groupBy(family.lessons.filter(isSettled), ({ enrollmentId }) => enrollmentId);
    const enrollments = family.enrollments.map((enrollment) => {
      const own = outcomes.get(enrollment.id);
      return own ? withProgress(enrollment, own) : enrollment;
    });
    const lessons = family.lessons.toSorted((one, other) => one.startsAt.getTime() - other.startsAt.getTime());
    this.families = this.families.map((each) =>
      each.parent.id === family.parent.id ? { ...family, enrollments, lessons } : each,
    );
  }

  surroundings(): Surroundings {
    const since = this.now.getTime() - DAY;
    const isRecent = ({ startsAt }: { startsAt: Date }) => startsAt.getTime() > since;
    const present = this.families.flatMap(({ lessons }) =>
      lessons.filter((lesson) => lesson.status !== 'CANCELED' && isRecent(lesson)),
    );
    const byMeeting = groupBy(present, ({ meetingId }) => meetingId);
    const [meetings, groupMeetings] = [new Map(), new Map()] as [
      Surroundings['meetings'],
      Surroundings['groupMeetings'],
    ];
    for (const { id: teacherId, group } of this.teachers) {
      const recent = group.meetings.filter(isRecent);
      groupMeetings.set(
        group.id,
        recent.map((meeting) => ({ ...meeting, seated: byMeeting.get(meeting.id) ?? [] })),
      );
      const oneToOne = present
        .filter((lesson) => lesson.teacherId === teacherId && !lesson.groupId)
        .map(({ meetingId, startsAt, endsAt }) => ({ id: meetingId, startsAt, endsAt }));
      meetings.set(teacherId, [...oneToOne, ...recent.filter(({ live }) => live)]);
    }
    return { timeOff: this.timeOff, meetings, groupMeetings, teachers: [] };
  }

  /** What `getTeacherWeek` would give. */
  weekOf({ id, zoneId, priceFactor, offered, group }: Teacher): TeacherWeek {
    const times = this.families.flatMap((family) => family.times);
    const own = times
      .filter(({ groupId }) => !groupId)
      .flatMap((time) =>
        termsOf(time)
          .filter(({ teacherId }) => teacherId === id)
          .map(({ slot, duration }) => ({ slot, duration, enrollmentId: time.enrollmentId, groupId: null })),
      );
    const running = {
      ...{ id: group.id, courseId: 'club', seats: GROUP_SEATS, waitlist: [], timesFrom: null },
      takenSeats: times.flatMap(({ groupId, seat }) => (groupId === group.id && seat ? seat : [])),
      starts: group.meetings.flatMap(({ live, startsAt }) => (live && startsAt >= this.now ? startsAt.getTime() : [])),
    };
    const groupTime = { slot: group.slot, duration: 50, enrollmentId: null, groupId: group.id };
    return {
      ...{ id, nickname: id, zoneId, priceFactor, offered, available: true, archived: false, waitlist: [] },
      courseIds: COURSES.map(({ courseId }) => courseId),
      times: group.hasEnded ? own : [...own, groupTime],
      groups: group.hasEnded ? [] : [running],
    };
  }

  layOutGroups() {
    const lessons = this.families.flatMap((family) => family.lessons);
    for (const { id: teacherId, zoneId, group } of this.teachers.filter((each) => !each.group.hasEnded)) {
      const { meetings, spareIds } = layOut({
        ...{ now: this.now, settings, timeOff: this.timeOff, lessonIds: syllabusOf(COURSES[3]) },
        group: {
          ...{ id: group.id, courseId: 'club', teacherId, seats: GROUP_SEATS },
          ...{ firstDate: this.#opening.toISOString().slice(0, 10), endedAt: null, dueSince: null, timesFrom: null },
        },
        times: [{ id: group.id, slot: group.slot, duration: 50, zoneId }],
        meetings: group.meetings.map((meeting) => ({
          ...meeting,
          isTaught: lessons.some(({ meetingId, status }) => meetingId === meeting.id && status === 'FINISHED'),
        })),
        otherMeetings: lessons.filter(({ groupId, status }) => !groupId && status !== 'CANCELED'),
      });
      group.meetings = meetings.filter(
        ({ id }) => !spareIds.includes(id) || lessons.some(({ meetingId }) => meetingId === id),
      );
    }
  }

  #stored(parentId: string) {
    return this.families.find(({ parent }) => parent.id === parentId)!;
  }
}

/** A snapshot is never changed in place, so a planner that tries to will throw. */
function frozen(family: Family) {
  for (const records of [family.enrollments, family.times, family.lessons, family.shelf, family.leaves]) {
    for (const record of records) Object.freeze(record);
    Object.freeze(records);
  }
  return Object.freeze(family);
}

function withProgress(enrollment: Enrollment, outcomes: Family['lessons']): Enrollment {
  const { type, trial, round, courseId, lessonCount } = enrollment;
  const done = outcomes.flatMap((lesson) =>
    lesson.status === 'FINISHED' && lesson.round === round ? (lesson.lessonId ?? []) : [],
  );
  return {
    ...enrollment,
    finishedLessons: done.length,
    isTrialUsed: trial && outcomes.some(({ charged }) => charged),
    ...(type === 'GROUP'
      ? { finishedLessonIds: done, hasFinishedLast: done.includes(`${courseId} ${lessonCount}`) }
      : { nextLessonIds: syllabusOf(enrollment).filter((id) => !done.includes(id)) }),
  };
}

/** Two children, each enrolled in every course, with no time chosen yet. */
function newFamily(parentId: string, zoneId: string, now: Date): Family {
  const enrollments = ['Lily', 'Max'].flatMap((child) =>
    COURSES.map((course): Enrollment => ({
      ...course,
      ...{ id: `${parentId} ${child} ${course.courseId}`, parentId, studentId: `${parentId} ${child}` },
      ...{ status: 'CREATED', round: 1, lessonsBefore: 0, suspendReason: null, lapsesAt: null, lapsedHolds: null },
      ...{ createdAt: now, startedAt: null, suspendedAt: null, finishedAt: null, canceledAt: null },
      ...{ isChildDeleted: false, isCourseOffered: true, isCourseReady: true, hasOpenNotices: false },
      ...{ finishedLessons: 0, finishedLessonIds: [], isTrialUsed: false, hasFinishedLast: false },
      nextLessonIds: course.type === 'VIP' ? syllabusOf(course) : [],
    })),
  );
  return {
    ...{ now, settings, parent: { id: parentId, zoneId, locked: false }, credit: 400, enrollments, ...NOTHING_DONE },
    ...{ times: [], lessons: [], shelf: [], leaves: [], skipped: [], requests: [], dueAt: null },
    school: { timeOff: [], meetings: new Map(), groupMeetings: new Map(), teachers: [] },
    ownMeetingIds: new Set(),
  };
}
