import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { ARRANGEMENT_STATUSES, CANCEL_REASONS, CLASSROOM_KINDS, COURSE_TYPES, SKIP_REASONS } from '../enums.ts';
import { MAX_REVIEW_LENGTH } from '../field-rules.ts';
import {
  added,
  byId,
  calendarDate,
  clockChange,
  id,
  instant,
  optional,
  ownParentId,
  plainDate,
  stars,
  text,
} from '../fields.ts';
import { filter, listRequest, pageOf } from '../lists.ts';
import { previewed, previewOf } from './preview.ts';

export const arrangement = z.object({
  id: z.string(),
  status: z.enum(ARRANGEMENT_STATUSES),
  cancelReason: z.enum(CANCEL_REASONS).nullable(),
  startDateTime: instant,
  endTime: instant,
  courseLessonDuration: z.int(),
  studentNickname: z.string(),
  teacherNickname: z.string(),
  courseFullName: z.string(),
  lessonFullName: z.string(),
  courseType: z.enum(COURSE_TYPES),
  trial: z.boolean(),
  /** The classroom's passcode, while BOOKED. `password` is the same. */
  passcode: z.string().nullable(),
  password: z.string().nullable(),
  star: stars.nullable(),
  remark: z.string().nullable(),
  reviewed: z.boolean(),
  rank: stars.nullable(),
  feedback: z.string().nullable(),
  /** The recordings' URLs. */
  recordings: z.array(z.string()),
  enrollmentId: added(z.string()),
  studentId: added(z.string()),
  teacherId: added(z.string()),
  courseId: added(z.string()),
  courseName: added(z.string()),
  studentAvatar: added(z.string()),
  teacherAvatar: added(z.string()),
  /** BUILT_IN needs no passcode. */
  classroom: added(z.enum(CLASSROOM_KINDS)),
  /** While BOOKED: the child's side of the built-in room, or the teacher's own link. */
  classroomUrl: added(z.string().nullable()),
  /** The credit that the lesson reserves, or took if `charged`. */
  cost: added(z.number()),
  charged: added(z.boolean()),
  /** Cancelled late on the teacher's account, and staff have not yet decided on the charge. */
  disputed: added(z.boolean()),
  /** Staff have waived its charge. */
  waived: added(z.boolean()),
  /** After this, cancelling is charged. */
  freeCancelUntil: added(instant),
  /** `PUT /arrangement/move` can move it, or make it up. */
  movable: added(z.boolean()),
  /** At a time chosen for this one lesson. */
  moved: added(z.boolean()),
  /** Booked on top of the weekly times. It is `moved` too. */
  extra: added(z.boolean()),
  /** Taught by someone other than the weekly time's teacher. */
  substitute: added(z.boolean()),
  /** It is over and still BOOKED: the teacher has not recorded it yet. */
  awaitingReport: added(z.boolean()),
});
export type Arrangement = z.infer<typeof arrangement>;

/** A weekly time's date that has no lesson, and why. */
const skipped = z.object({
  enrollmentId: z.string(),
  startDateTime: instant,
  reason: z.enum(SKIP_REASONS),
  /** The date reached the cutoff unpaid, so no credit can book it now. */
  tooLate: z.literal(true).optional(),
  studentNickname: z.string(),
  teacherNickname: z.string(),
  courseName: z.string(),
});
export type SkippedLesson = z.infer<typeof skipped>;

const week = z.object({
  monday: plainDate,
  now: instant,
  arrangements: z.array(arrangement),
  skipped: z.array(skipped),
  /** The weekly times that move on the parent's clock in this week or the next three. */
  clockChanges: z.array(
    clockChange.extend({ enrollmentId: z.string(), studentNickname: z.string(), courseName: z.string() }),
  ),
  /** The family's next booked lesson from now, and its first one after this week. */
  nextLessonDateTime: instant.nullable(),
  laterLessonDateTime: instant.nullable(),
});
export type Week = z.infer<typeof week>;

const YEAR_2200 = Date.UTC(2200, 0);
const milliseconds = z
  .union([
    z.int(),
    z
      .string()
      .regex(/^\d{1,15}$/)
      .transform(Number),
  ])
  .pipe(z.number().min(0).max(YEAR_2200));

const cancellation = byId.extend({ cancelReason: z.enum(CANCEL_REASONS) });

export const arrangementEndpoints = {
  'POST /arrangement/list': {
    summary: "The family's lessons",
    access: 'parent',
    input: listRequest({
      filters: {
        parentId: filter(id),
        teacherId: filter(id),
        courseId: filter(id),
        status: filter(z.enum(ARRANGEMENT_STATUSES)),
        cancelReason: filter(z.enum(CANCEL_REASONS)),
        studentId: added(filter(id)),
        enrollmentId: added(filter(id)),
      },
      sorts: ['startDateTime', 'createdDateTime'],
      search: 'student',
    }),
    output: pageOf(arrangement),
  },
  'GET /arrangement/findById': { summary: 'One lesson', access: 'parent', input: byId, output: arrangement },
  'GET /arrangement/findByParentIdAndDate': {
    summary: "The lessons that start on the parent's calendar day containing `timestamp`",
    access: 'parent',
    input: z.object({ parentId: ownParentId, timestamp: milliseconds }),
    output: z.array(arrangement),
  },
  'GET /arrangement/findWeek': {
    summary: 'The week containing `date`, else this week, with its skipped dates',
    access: 'parent',
    added: true,
    input: z.object({ date: optional(calendarDate) }),
    output: week,
  },
  'PUT /arrangement/review': {
    summary: 'Review a finished lesson, once',
    access: 'parent',
    input: byId.extend({ rank: stars, feedback: text(MAX_REVIEW_LENGTH, 'REVIEW_TOO_LONG').nullish() }),
    output: arrangement,
  },
  'PUT /arrangement/cancel': {
    summary: 'Cancel a booked lesson',
    access: 'parent',
    /** With `acceptCharge: false`, a cancellation that has become charged since it was shown as free is refused. */
    input: cancellation.extend({ acceptCharge: added(z.boolean().nullish()), ...previewed }),
    output: arrangement,
  },
  'POST /arrangement/cancel/preview': previewOf('cancelling a lesson', cancellation),
} as const satisfies EndpointTable;
