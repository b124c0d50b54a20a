import { z } from 'zod';
import { SKIP_REASONS, SUSPEND_REASONS, WITHDRAWAL_REASONS } from '../enums.ts';
import { added, instant, optional } from '../fields.ts';

const ofCourse = z.object({
  enrollmentId: z.string(),
  studentNickname: z.string(),
  courseName: z.string(),
});
const dated = ofCourse.extend({ startDateTime: instant, teacherNickname: z.string() });

/** `cost` is the credit that the lesson reserves. `moved` marks a time that was chosen for this one lesson. */
const lesson = dated.extend({ cost: z.number(), moved: z.boolean(), extra: z.literal(true).optional() });
export type PlannedLesson = z.infer<typeof lesson>;
const standingLesson = lesson.extend({ id: z.string(), meetingId: z.string() });

/** What a change would do to the timetable, for every child. Each list is earliest first. */
export const preview = z.object({
  planId: z.string(),
  /** Something would be lost or charged, so a screen shows this and asks before it acts. */
  needsConfirmation: z.boolean(),
  /** Lessons are withdrawn, or another course is suspended sooner, only for want of credit. */
  lacksCredit: z.boolean(),
  /** How many lessons the family has booked afterwards. */
  coveredLessons: z.int(),
  /** On a start or a restart, the course's first lesson. It may lie past the horizon, and so not be booked yet. */
  firstLessonDateTime: instant.nullable(),
  booked: z.array(lesson),
  /** Lessons that leave the schedule free of charge. */
  withdrawn: z.array(standingLesson.extend({ reason: z.enum(WITHDRAWAL_REASONS) })),
  /**
   * Lessons that are cancelled for good, each for `charge` in credit. A `late` one counts as taken, which uses up a
   * trial.
   */
  cancelled: z.array(standingLesson.extend({ charge: z.number(), late: z.boolean() })),
  /** The sum of those charges, or what a corrected outcome would charge. */
  charge: z.number(),
  rescheduled: z.array(standingLesson.extend({ fromDateTime: instant })),
  /** The lessons that stay booked in a course that stops or gives up a time. */
  kept: z.array(standingLesson),
  /** Dates of the leave or time off, also past the horizon, that are not booked yet and will have no lesson. */
  skipped: z.array(dated.extend({ reason: z.enum(SKIP_REASONS) })),
  /** Dates that undone leave or time off gives back. They are booked once the horizon and the credit reach them. */
  reopened: z.array(dated),
  /** Courses that are suspended at once, or at `dateTime` for want of credit, which is sooner than before. */
  suspended: z.array(
    ofCourse.extend({
      reason: z.enum(SUSPEND_REASONS),
      atOnce: z.boolean(),
      dateTime: instant,
      /** Null if the course has no times to hold. */
      heldUntil: instant.nullable(),
    }),
  ),
  /** Weekly times that are given up, each by its next start. */
  released: z.array(dated),
  /** Set if a child waits for one of the released times, so that it could not be taken back. */
  othersWait: z.literal(true).optional(),
  /** Courses that are not running, whose times are let go at `heldUntil`, before the leave is over. */
  lapsing: z.array(ofCourse.extend({ heldUntil: instant })),
  /** Finished courses that begin again at lesson 1. */
  progressReset: z.array(ofCourse.extend({ finishedLessons: z.int() })),
});
export type Preview = z.infer<typeof preview>;

/** The input that ties a change to its preview. */
export const previewed = { planId: added(optional(z.string().max(64))) };

/** The preview of a parent's call. */
export function previewOf<In extends z.ZodObject>(
  change: string,
  input: In,
): { summary: string; access: 'parent'; added: true; input: In; output: typeof preview } {
  return { summary: `What ${change} would do`, access: 'parent', added: true, input, output: preview };
}
