import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { ENROLLMENT_STATUSES } from '../enums.ts';
import { byId, instant, nothing } from '../fields.ts';
import { arrangement } from './arrangements.ts';
import { homework } from './homework.ts';
import { recommendedCourse } from './lesson-reports.ts';
import { coverage } from './wallet.ts';

/** How far a child is in a course that is neither finished nor left. */
export const courseProgress = z.object({
  enrollmentId: z.string(),
  status: z.enum(ENROLLMENT_STATUSES),
  studentNickname: z.string(),
  studentAvatar: z.string(),
  courseName: z.string(),
  finishedLessons: z.int(),
  lessonCount: z.int(),
});
export type CourseProgress = z.infer<typeof courseProgress>;

const familyHome = z.object({
  now: instant,
  /** The first booked lesson that has not ended, and any other that starts before it ends. */
  nextLessons: z.array(arrangement),
  /** The latest three lessons whose report is under two weeks old and not opened yet. */
  newReports: z.array(arrangement),
  /**
   * What each child's latest trial of the last 30 days recommends, until the child begins that course or enrolls in
   * another.
   */
  recommended: z.array(z.object({ trial: arrangement, course: recommendedCourse })),
  /** As `GET /homework/findCurrent` gives it. */
  homework: z.array(homework),
  progress: z.array(courseProgress),
  /** The first deadline among the places that waiting lists hold for the family. */
  placeHeldUntil: instant.nullable(),
  balanceLessons: z.number(),
  coverage,
});
export type FamilyHome = z.infer<typeof familyHome>;

export const familyHomeEndpoints = {
  'GET /parent/home': {
    summary: "An enrolled family's home: the next lesson, new reports, homework, progress and the balance's reach",
    access: 'parent',
    added: true,
    input: nothing,
    output: familyHome,
  },
  'PUT /arrangement/openReport': {
    summary: "Note that the parent has opened a lesson's report, which is then no longer new",
    access: 'parent',
    added: true,
    input: byId,
    output: z.null(),
  },
} as const satisfies EndpointTable;
