import type { Generated } from 'kysely';
import type {
  ArrangementStatus,
  CancelReason,
  EnrollmentStatus,
  SkipReason,
  SuspendReason,
} from '../../../../contract/enums.ts';

export interface TimetableTables {
  enrollments: {
    id: Generated<string>;
    parentId: string;
    studentId: string;
    courseId: string;
    status: EnrollmentStatus;
    suspendReason: SuspendReason | null;
    round: Generated<number>;
    lessonsBefore: Generated<number>;
    importedLessonIds: Generated<string[]>;
    lapsesAt: Date | null;
    /** Each time is named by one of its starts. Instants are ISO 8601. */
    lapsedHolds: { at: string; times: { teacherId: string; startsAt: string }[] } | null;
    createdAt: Date;
    startedAt: Date | null;
    suspendedAt: Date | null;
    finishedAt: Date | null;
    canceledAt: Date | null;
  };
  groups: {
    id: Generated<string>;
    courseId: string;
    teacherId: string;
    firstDate: string;
    seats: number;
    endedAt: Date | null;
    dueSince: Date | null;
    timesFrom: Date | null;
  };
  groupChanges: { id: string; groupId: string };
  groupSeats: {
    groupId: string;
    seat: number;
    seats: number;
    /** Null while the seat is held for a waiting list's entry. */
    enrollmentId: string | null;
    waitlistEntryId: string | null;
    startsFrom: Date | null;
    heldUntil: Date | null;
    claimHold: Date | null;
    transferred: Generated<boolean>;
    /** The costs brought from the child's old group, by syllabus lesson. */
    keptCosts: Record<string, number> | null;
  };
  offeredSlots: { teacherId: string; slot: number };
  weeklyTimes: {
    id: Generated<string>;
    teacherId: string;
    slot: number;
    duration: number;
    enrollmentId: string | null;
    groupId: string | null;
    startsFrom: Date | null;
    heldUntil: Date | null;
    claimHold: Date | null;
  };
  formerTerms: { weeklyTimeId: string; endsAt: Date; teacherId: string; slot: number };
  handovers: { id: string; weeklyTimes: number; groups: number; lessons: number; clashes: number; createdAt: Date };
  slotHolds: { teacherId: string; slot: number; weeklyTimeId: string | null; waitlistEntryId: string | null };
  waitlistEntries: {
    id: Generated<string>;
    number: number;
    parentId: string;
    enrollmentId: string;
    groupId: string | null;
    teacherId: string | null;
    slot: number | null;
    joinedAt: Date;
    offeredUntil: Date | null;
  };
  meetings: {
    id: Generated<string>;
    teacherId: string;
    groupId: string | null;
    lessonId: string | null;
    slot: number | null;
    slotDate: string | null;
    startsAt: Date;
    endsAt: Date;
    seats: number;
    live: Generated<boolean>;
    calledOff: Generated<boolean>;
    keptPriceFactor: number | null;
    revision: Generated<number>;
  };
  arrangements: {
    id: Generated<string>;
    meetingId: string;
    seat: number;
    seats: number;
    enrollmentId: string;
    round: number;
    parentId: string;
    studentId: string;
    lessonId: string | null;
    occurrenceTeacherId: string | null;
    occurrenceSlot: number | null;
    occurrenceDate: string | null;
    startsAt: Date;
    endsAt: Date;
    status: ArrangementStatus;
    cost: number;
    charged: Generated<boolean>;
    cancelReason: CancelReason | null;
    disputed: Generated<boolean>;
    waived: Generated<boolean>;
    star: number | null;
    remark: string | null;
    recordings: Generated<string[]>;
    rank: number | null;
    feedback: string | null;
    createdAt: Date;
    settledAt: Date | null;
    revision: Generated<number>;
    moved: Generated<boolean>;
    makesUpId: string | null;
    extraId: string | null;
    reviewHandled: Generated<boolean>;
    reportUnread: Generated<boolean>;
  };
  shelvedLessons: {
    id: Generated<string>;
    parentId: string;
    enrollmentId: string;
    teacherId: string;
    groupId: string | null;
    slot: number | null;
    slotDate: string | null;
    occurrenceTeacherId: string | null;
    occurrenceSlot: number | null;
    occurrenceDate: string | null;
    startsAt: Date;
    endsAt: Date;
    cost: number;
    moved: Generated<boolean>;
    makesUpId: string | null;
    extraId: string | null;
  };
  leaves: {
    id: Generated<string>;
    parentId: string;
    studentId: string | null;
    firstDate: string;
    lastDate: string;
    startsAt: Date;
    endsAt: Date;
  };
  skippedOccurrences: { enrollmentId: string; teacherId: string; startsAt: Date; parentId: string; reason: SkipReason };
  planningTimers: { parentId: string; dueAt: Date };
  planRequests: {
    id: Generated<string>;
    parentId: string;
    changedAt: Date;
    timeOffId: string | null;
    courseId: string | null;
    quiet: Generated<boolean>;
  };
}
