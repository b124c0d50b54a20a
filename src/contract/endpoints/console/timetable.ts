import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { CANCEL_REASONS } from '../../enums.ts';
import { MAX_COMMENT_LENGTH, MAX_RECORDINGS } from '../../field-rules.ts';
import { calendarDate, edited, id, instant, optional, stars, text } from '../../fields.ts';
import { HOMEWORK_LIMITS } from '../../homework.ts';
import { link } from './fields.ts';
import { assessment } from './skills.ts';
import { preview, previewed } from '../preview.ts';

const finished = {
  outcome: z.literal('FINISHED'),
  star: stars,
  remark: text(MAX_COMMENT_LENGTH),
  recordings: z.array(link).max(MAX_RECORDINGS).optional(),
  /** Empty sets no homework. If left out, a new report sets the syllabus lesson's own, and an edit changes nothing. */
  homework: text(HOMEWORK_LIMITS.text).optional(),
};

const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);

/** On the teacher's clock. With no teacher it closes the school, on the school's clock. */
const absence = z.object({
  teacherId: optional(id),
  firstDate: calendarDate,
  lastDate: calendarDate,
  /** From this time of the first date, else from its start. */
  startTime: optional(timeOfDay),
  /** Until this time of the last date, else to its end. */
  endTime: optional(timeOfDay),
});

/** Instants are on the clock by which the time off was entered, and the `own` ones on the caller's. */
const timeOff = z.object({
  id: z.string(),
  startDateTime: instant,
  endDateTime: instant,
  ownStartDateTime: instant,
  ownEndDateTime: instant,
});
export type TimeOff = z.infer<typeof timeOff>;

const affectedLesson = z.object({
  id: z.string(),
  meetingId: z.string(),
  startDateTime: instant,
  studentNickname: z.string(),
  teacherNickname: z.string(),
  courseName: z.string(),
  /** The lesson is cancelled for good. Any other comes back if the time off is removed in time. */
  final: z.boolean(),
});
export type AffectedLesson = z.infer<typeof affectedLesson>;

const substitute = z.object({
  id: z.string(),
  nickname: z.string(),
  /** On the substitute's own clock. */
  startDateTime: instant,
  teachesCourse: z.boolean(),
  offersTime: z.boolean(),
});

/** Staff may give some of the teacher's meetings to others, in the same step. Those lessons then stay. */
const absenceWithCover = absence.extend({
  substitutes: z
    .array(z.object({ meetingId: id, teacherId: id }))
    .max(500)
    .optional(),
});

/** Its instants are on the clock that the dates were entered by. */
const timeOffPreview = preview.extend({
  /** How many families are told. */
  families: z.int(),
  /** For staff, on one teacher's time off: each meeting with a booked lesson, and who is free for it, the best first. */
  meetings: z.array(
    z.object({
      meetingId: z.string(),
      startDateTime: instant,
      courseName: z.string(),
      studentNicknames: z.array(z.string()),
      substitutes: z.array(substitute),
    }),
  ),
});
export type TimeOffPreview = z.infer<typeof timeOffPreview>;

const onLesson = { access: 'staff', input: z.object({ arrangementId: id }), output: z.null() } as const;
const correction = z.object({
  arrangementId: id,
  outcome: z.enum(['FINISHED', ...CANCEL_REASONS]),
  /** Unless this is set, a charge that was waived stays waived. */
  liftWaiver: z.boolean().optional(),
});

const cancellation = onLesson.input.extend({ cancelReason: z.enum(CANCEL_REASONS), waive: z.boolean().optional() });

export const timetableEndpoints = {
  'PUT /console/meeting/record': {
    summary: 'Record who attended a meeting, with comments. Sent again, it edits the comments',
    access: 'teacher',
    audit: true,
    input: z.object({
      meetingId: id,
      lessons: z
        .array(
          z.discriminatedUnion('outcome', [
            z.object({ arrangementId: id, ...finished, ...assessment }),
            z.object({ arrangementId: id, outcome: z.literal('ABSENT_STUDENT') }),
          ]),
        )
        .min(1)
        .max(100),
      ...edited,
    }),
    output: z.null(),
  },
  'PUT /console/meeting/callOff': {
    summary: "Cancel a meeting on the teacher's account, free for everyone in it. It extends a group",
    access: 'teacher',
    audit: true,
    input: z.object({ meetingId: id, cancelReason: z.enum(['LEAVE_TEACHER', 'ABSENT_TEACHER']) }),
    output: z.null(),
  },
  'GET /console/meeting/substitutes': {
    summary: 'The teachers who are free for a meeting, the best suited first',
    access: 'staff',
    input: z.object({ meetingId: id }),
    output: z.array(substitute),
  },
  'PUT /console/meeting/substitute': {
    summary: 'Give a meeting to another teacher. Its cost stays',
    access: 'staff',
    audit: true,
    input: z.object({ meetingId: id, teacherId: id }),
    output: z.null(),
  },
  'PUT /console/lesson/cancel': {
    summary: "Cancel one child's lesson. Inside the cutoff it is charged, unless waived or the teacher is the reason",
    ...onLesson,
    audit: true,
    input: cancellation.extend(previewed),
  },
  'POST /console/lesson/cancel/preview': {
    summary: "What cancelling one child's lesson would do, on her family's clock",
    access: 'staff',
    input: cancellation,
    output: preview,
  },
  'PUT /console/lesson/waive': {
    summary: "Give a lesson's charge back",
    ...onLesson,
    audit: true,
  },
  'PUT /console/lesson/uphold': {
    summary: 'Let a disputed charge stand',
    ...onLesson,
    audit: true,
  },
  'PUT /console/lesson/correct': {
    summary: 'Replace a recorded outcome. FINISHED and ABSENT_STUDENT are charged unless waived, and the rest are not',
    ...onLesson,
    audit: true,
    input: correction.extend({
      ...edited,
      /** Required for the outcome FINISHED. */
      star: stars.optional(),
      remark: finished.remark.optional(),
      ...previewed,
    }),
  },
  'POST /console/lesson/correct/preview': {
    summary: "What correcting an outcome would charge, and do to the family's other lessons",
    access: 'staff',
    input: correction,
    output: preview,
  },
  'GET /console/timeOff': {
    summary: "A teacher's time off, or the school's closures, that are not over yet",
    access: 'teacher',
    input: absence.pick({ teacherId: true }),
    output: z.array(timeOff),
  },
  'GET /console/timeOff/preview': {
    summary: 'The booked lessons that this time off would take away',
    access: 'teacher',
    input: absence,
    output: z.array(affectedLesson),
  },
  'POST /console/timeOff': {
    summary: 'Take time off, or close the school. Nobody is charged',
    access: 'teacher',
    audit: true,
    input: absenceWithCover.extend(previewed),
    output: z.object({ id: z.string() }),
  },
  'POST /console/timeOff/preview': {
    summary: "What time off or a closure would do. A closure's `planId` covers only the lessons cancelled for good",
    access: 'teacher',
    input: absenceWithCover,
    output: timeOffPreview,
  },
  'DELETE /console/timeOff': {
    summary: 'Remove time off. Its lessons outside the cutoff are booked again',
    access: 'teacher',
    audit: true,
    input: z.object({ timeOffId: id, ...previewed }),
    output: z.null(),
  },
  'POST /console/timeOff/remove/preview': {
    summary: 'What removing time off or a closure would do',
    access: 'teacher',
    input: z.object({ timeOffId: id }),
    output: preview,
  },
} as const satisfies EndpointTable;
