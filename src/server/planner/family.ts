// A snapshot: all that one family's plan depends on. It is never changed in place, so what differs is another object.
import type { CancelReason, SkipReason, WithdrawalReason } from '../../contract/enums.ts';
import { isDropped } from '../modules/arrangements/meetings.ts';
import type { EnrollmentRow } from '../modules/enrollments/enrollments.ts';
import type { LeaveRow } from '../modules/enrollments/leaves.ts';
import type { NewNotice } from '../modules/notices/notify.ts';
import type { TeacherWeek } from '../modules/slots/teacher-week.ts';
import type { WeeklyTime } from '../modules/slots/weekly-times.ts';
import type { TimeOffRow } from '../modules/teachers/time-off.ts';
import type { Span } from '../platform/clock.ts';
import type { Moment } from '../platform/context.ts';
import type { Row } from '../platform/database/database.ts';
import type { NoticeFacts } from '../platform/database/tables/notices.ts';
import { found } from '../platform/refusal.ts';

export interface Family extends Moment {
  parent: Pick<Row<'parents'>, 'id' | 'zoneId' | 'locked'>;
  /** The balance, less what is frozen. Booked lessons reserve their cost from it. */
  credit: number;
  enrollments: Enrollment[];
  times: RunningTime[];
  /** Earliest first: all that are BOOKED, and the others that are recent or still to come. */
  lessons: Lesson[];
  /** Withdrawn lessons that no weekly time would book again, and make-ups and extra lessons that are asked for. */
  shelf: ShelvedLesson[];
  leaves: LeaveRow[];
  skipped: SkippedDate[];
  /** When the passing of time next changes the plan. */
  dueAt: Date | null;
  /** The school's changes that the plan has yet to follow, earliest first. */
  requests: Row<'planRequests'>[];
  school: Surroundings;
  /** The ids of the family's one-to-one meetings in `school`, as they were read. `lessons` has their present state. */
  ownMeetingIds: ReadonlySet<string>;

  // What the changes so far have done that the records above cannot tell.
  /** `teacherId` is who had the lesson, if its meeting has just gone to another. */
  withdrawals: { lesson: Lesson; reason: WithdrawalReason; teacherId?: string }[];
  cancellations: (Cancellation & { lesson: Lesson })[];
  notices: NewNotice[];
  focus: Focus;
}

export interface Enrollment extends EnrollmentRow {
  isChildDeleted: boolean;
  isCourseOffered: boolean;
  isCourseReady: boolean;
  /** A trial that was taken or forfeited. */
  isTrialUsed: boolean;
  /** A cancellation was announced, or a notice to a teacher is not sent yet. A change to a lesson may undo either. */
  hasOpenNotices: boolean;
  /** In a group: the child has finished the syllabus's last lesson. */
  hasFinishedLast: boolean;
  /** In a group: the syllabus lessons that the child has finished in this round. */
  finishedLessonIds: string[];
  /** One-to-one: the next syllabus lessons that are not done, more of them than a plan can book. */
  nextLessonIds: string[];
}

export interface RunningTime extends WeeklyTime {
  /** The course has had lessons since it last started, so the teacher is not told of its next one. */
  hasRun: boolean;
  /** Staff moved the child to this seat from another group. */
  transferred?: boolean | null;
  /** By syllabus lesson, the costs brought from the old group. They hold even if the date or the price changes. */
  keptCosts?: Record<string, number> | null;
}

export const LESSON_COLUMNS = [
  'id',
  'meetingId',
  'seat',
  'seats',
  'enrollmentId',
  'round',
  'parentId',
  'studentId',
  'lessonId',
  'occurrenceTeacherId',
  'occurrenceSlot',
  'occurrenceDate',
  'startsAt',
  'endsAt',
  'status',
  'cost',
  'charged',
  'revision',
  'moved',
  'makesUpId',
  'extraId',
] as const;

/** An arrangement, with its meeting's teacher and its place in that teacher's week. */
export type Lesson = Pick<Row<'arrangements'>, (typeof LESSON_COLUMNS)[number]> &
  Pick<Row<'meetings'>, 'teacherId' | 'groupId' | 'slot' | 'slotDate'>;

/** A make-up stands for no weekly date, and a lesson in a group stands for its meeting. */
export const NO_OCCURRENCE = { occurrenceTeacherId: null, occurrenceSlot: null, occurrenceDate: null };

export type ShelvedLesson = Row<'shelvedLessons'>;

export interface SkippedDate {
  enrollmentId: string;
  teacherId: string;
  startsAt: Date;
  reason: SkipReason;
}

export interface Cancellation {
  cancelReason: CancelReason;
  charged: boolean;
  disputed?: boolean;
  waived?: boolean;
  /** The reason that the parent is told. Absent if the parent cancelled. */
  why?: NoticeFacts['why'];
  /** The meeting is called off, so the teacher's time does not become free for a moved lesson. */
  isCalledOff?: boolean;
}

/** What a change is about, and so what its preview says besides the lessons that come and go. */
export interface Focus {
  enrollmentId?: string;
  absence?: {
    until: Date;
    isUndone: boolean;
    covers: (date: Span & { studentId: string; teacherId: string }) => boolean;
  };
  /** The credit that a corrected outcome charges. */
  charge?: number;
  /** For leave: the children who take it. */
  isAway?: (studentId: string) => boolean;
}

/** The rest of the school, as far as it can stand in a lesson's way. Families that are read together share it. */
export interface Surroundings {
  timeOff: TimeOffRow[];
  /** By teacher, the live meetings up to a little past the horizon. */
  meetings: Map<string, (Span & { id: string })[]>;
  /** By group, its meetings, earliest first, including the dates that it skips. */
  groupMeetings: Map<string, GroupMeeting[]>;
  /** Only the teachers that were asked for. */
  teachers: TeacherWeek[];
}

export type GroupMeeting = Row<'meetings'> & { seated: { seat: number; parentId: string }[] };

export const NOTHING_DONE = { withdrawals: [], cancellations: [], notices: [], focus: {} } satisfies Partial<Family>;

export function enrollmentOf(family: Family, id: string): Enrollment {
  return found(family.enrollments.find((enrollment) => enrollment.id === id));
}

export function lessonOf(family: Family, id: string): Lesson {
  return found(family.lessons.find((lesson) => lesson.id === id));
}

export function bookedOf(family: Family, enrollmentId?: string): Lesson[] {
  return family.lessons.filter(
    (lesson) => lesson.status === 'BOOKED' && (enrollmentId ?? lesson.enrollmentId) === lesson.enrollmentId,
  );
}

export function timesOf(family: Family, enrollmentId: string): RunningTime[] {
  return family.times.filter((time) => time.enrollmentId === enrollmentId);
}

export function costOf(lessons: { cost: number }[]): number {
  return lessons.reduce((sum, { cost }) => sum + cost, 0);
}

/** The credit that no booked lesson has reserved. */
export function freeCreditOf(family: Family): number {
  return family.credit - costOf(bookedOf(family));
}

/** A group's dates from then on, with those that it skips, up to its last meeting. */
export function groupDatesOf(family: Family, groupId: string, from: Date): GroupMeeting[] {
  const dates = (family.school.groupMeetings.get(groupId) ?? []).filter(
    (meeting) => meeting.startsAt >= from && !isDropped(meeting),
  );
  return dates.slice(0, dates.findLastIndex(({ live }) => live) + 1);
}

export function isDue({ requests, dueAt, now }: Family): boolean {
  return requests.length > 0 || (dueAt !== null && dueAt <= now);
}
