import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { COURSE_TYPES, ENROLLMENT_STATUSES, SUSPEND_REASONS, WEEKDAYS } from '../enums.ts';
import { added, byId, id, instant, ownParentId } from '../fields.ts';
import { filter, listRequest, pageOf } from '../lists.ts';
import { previewed, previewOf } from './preview.ts';

/** A weekly time. `dayOfWeek` and `index` are a key in the teacher's zone: label it by `startTime`. */
const arrange = z.object({
  dayOfWeek: z.enum(WEEKDAYS),
  startTime: instant,
  teacherNickname: z.string(),
  index: added(z.int()),
  teacherId: added(z.string()),
});

const enrollment = z.object({
  id: z.string(),
  parentId: z.string(),
  studentId: z.string(),
  studentNickname: z.string(),
  courseId: z.string(),
  courseFullName: z.string(),
  courseType: z.enum(COURSE_TYPES),
  status: z.enum(ENROLLMENT_STATUSES),
  suspendReason: z.enum(SUSPEND_REASONS).nullable(),
  /** A time that is being handed over has `fromDateTime`, its first start with this teacher. */
  arranges: z.array(arrange.extend({ fromDateTime: added(instant.optional()) })),
  createdDateTime: instant,
  startedDateTime: instant.nullable(),
  suspendedDateTime: instant.nullable(),
  finishedDateTime: instant.nullable(),
  canceledDateTime: instant.nullable(),
  studentAvatar: added(z.string()),
  studentDeleted: added(z.boolean()),
  courseName: added(z.string()),
  trial: added(z.boolean()),
  lessonDuration: added(z.int()),
  lessonCount: added(z.int()),
  finishedLessons: added(z.int()),
  /** The number of the lesson that comes next, or of the last once all are taken. A group's is the group's own. */
  currentLesson: added(z.int()),
  /** When STARTED, the next booked lesson. When CREATED or SUSPENDED, the first lesson if it were started now. */
  nextLessonDateTime: added(instant.nullable()),
  /** The first lesson on the terms in `arranges`, while a change of group, teacher or times is still to come. */
  timesFromDateTime: added(instant.nullable()),
  /** Who teaches a booked trial in place of the teacher in `arranges`. */
  substituteNickname: added(z.string().nullable()),
  /** When the first of the enrollment's slots is released, unless it is started. */
  heldUntil: added(instant.nullable()),
  /** The earliest lesson that is over and still waits for the teacher's report. */
  awaitingReportDateTime: added(instant.nullable()),
  /** The times that were let go because the course was not started in time. Each `available` one can be picked again. */
  lapsedTimes: added(z.array(arrange.extend({ available: z.boolean() }))),
  lapsedDateTime: added(instant.nullable()),
});
export type Enrollment = z.infer<typeof enrollment>;

const candidate = z.object({
  studentId: z.string(),
  studentNickname: z.string(),
  enrolled: z.boolean(),
  studentAvatar: added(z.string()),
  /** Set when `enrolled`. */
  enrollmentId: added(z.string().nullable()),
  /** The child's cancelled or finished enrollment in this course. Enrolling again reopens it, which has a preview. */
  closedEnrollmentId: added(z.string().nullable()),
  /** Why the child could not start this trial, with the refusal's text. */
  obstacle: added(z.object({ code: z.enum(['TRIAL_USED', 'TOO_MANY_TRIALS']), message: z.string() }).nullable()),
});
export type EnrollmentCandidate = z.infer<typeof candidate>;

const childAndCourse = z.object({ studentId: id, courseId: id });
const operation = { access: 'parent', input: byId.extend(previewed), output: enrollment } as const;

export const enrollmentEndpoints = {
  'POST /enrollment/list': {
    summary: "The family's enrollments",
    access: 'parent',
    input: listRequest({
      filters: {
        parentId: filter(id),
        studentId: filter(id),
        courseId: filter(id),
        status: filter(z.enum(ENROLLMENT_STATUSES)),
        suspendReason: filter(z.enum(SUSPEND_REASONS)),
      },
      sorts: ['createdDateTime'],
    }),
    output: pageOf(enrollment),
  },
  'GET /enrollment/findById': {
    summary: 'One enrollment',
    access: 'parent',
    input: byId,
    /** `doneLessonIds` are the syllabus lessons that the child has finished, here or before the import. */
    output: enrollment.extend({ doneLessonIds: added(z.array(z.string())) }),
  },
  'GET /enrollment/findByStudentId': {
    summary: "A child's enrollments",
    access: 'parent',
    input: z.object({ studentId: id }),
    output: z.array(enrollment),
  },
  'GET /enrollment/findByStudentIdAndCourseId': {
    summary: "A child's enrollment in a course, or null",
    access: 'parent',
    input: childAndCourse,
    output: enrollment.nullable(),
  },
  'GET /enrollment/findEnrollByStudentIdsAndCourseId': {
    summary: 'Whether each of these children is enrolled in a course',
    access: 'parent',
    input: z.object({ studentIds: z.union([z.array(id).max(100), id.transform((one) => [one])]), courseId: id }),
    output: z.array(candidate),
  },
  'GET /enrollment/findEnrollByParentIdAndCourseId': {
    summary: "Whether each of the family's children is enrolled in a course",
    access: 'parent',
    input: z.object({ parentId: ownParentId, courseId: id }),
    output: z.array(candidate),
  },
  'GET /enrollment/existsByStudentIdAndCourseId': {
    summary: 'Whether a child is enrolled in a course',
    access: 'parent',
    input: childAndCourse,
    output: z.boolean(),
  },
  'GET /enrollment/existInsufficientSuspendedByParentId': {
    summary: 'Whether any enrollment stopped for want of credit',
    access: 'parent',
    input: z.object({ parentId: ownParentId }),
    output: z.boolean(),
  },
  'POST /enrollment': {
    summary: 'Enroll a child in a course',
    access: 'parent',
    input: childAndCourse.extend({ parentId: ownParentId }),
    output: enrollment,
  },
  'PUT /enrollment/start': { summary: 'Start, from next week', ...operation },
  'PUT /enrollment/suspend': { summary: 'Suspend, keeping the slots for a while', ...operation },
  'PUT /enrollment/cancel': { summary: 'Cancel, releasing the slots', ...operation },
  'PUT /enrollment/finish': { summary: 'Finish, when no lesson remains', ...operation, input: byId },
  'PUT /enrollment/recreate': { summary: 'Reopen a cancelled or finished enrollment', ...operation },
  'PUT /enrollment/restart': { summary: 'Restart a suspended enrollment', ...operation },
  'PUT /enrollment/rearrange': { summary: 'Release the slots, to choose again', ...operation },
  'POST /enrollment/start/preview': previewOf('starting', byId),
  'POST /enrollment/restart/preview': previewOf('restarting', byId),
  'POST /enrollment/suspend/preview': previewOf('suspending', byId),
  'POST /enrollment/cancel/preview': previewOf('cancelling', byId),
  'POST /enrollment/rearrange/preview': previewOf('rearranging', byId),
  'POST /enrollment/recreate/preview': previewOf('reopening', byId),
} as const satisfies EndpointTable;
