import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { COURSE_TYPES } from '../enums.ts';
import { byId, instant } from '../fields.ts';
import { CHARTED_REPORTS, SKILL_LEVELS } from '../skills.ts';

/** In the reader's language, and in the words that the skill had when the teacher rated it. */
export const ratedSkill = z.object({
  id: z.string(),
  name: z.string(),
  level: z.literal(SKILL_LEVELS),
  wording: z.string(),
});
export type RatedSkill = z.infer<typeof ratedSkill>;

export const recommendedCourse = z.object({
  courseId: z.string(),
  name: z.string(),
  cover: z.string(),
  type: z.enum(COURSE_TYPES),
  lessonCount: z.int(),
  lessonDuration: z.int(),
  /** The trial's teacher has a time or a seat in the course that this child can take. */
  withTeacher: z.boolean(),
  /** As in `findEnrollByParentIdAndCourseId`: the child's open enrollment in the course, or the one to recreate. */
  enrollmentId: z.string().nullable(),
  closedEnrollmentId: z.string().nullable(),
  /** That enrollment is STARTED or SUSPENDED. */
  begun: z.boolean(),
});
export type RecommendedCourse = z.infer<typeof recommendedCourse>;

const lessonReport = z.object({
  skills: z.array(ratedSkill),
  /** For a trial. Null once the child can no longer be enrolled in the course. */
  recommendedCourse: recommendedCourse.nullable(),
  /** `POST /arrangement/report/picture` would draw this report, and could show the teacher's comment. */
  shareable: z.boolean(),
  commentShareable: z.boolean(),
});
export type LessonReport = z.infer<typeof lessonReport>;

const skillHistory = z.object({
  courseId: z.string(),
  courseName: z.string(),
  /** Earliest first. */
  reports: z.array(z.object({ arrangementId: z.string(), startDateTime: instant, skills: z.array(ratedSkill) })),
});
export type SkillHistory = z.infer<typeof skillHistory>;

export const lessonReportEndpoints = {
  'GET /arrangement/report': {
    summary: "The skills that a lesson's teacher rated, and the course that she recommends after a trial",
    access: 'parent',
    added: true,
    input: byId,
    output: lessonReport,
  },
  'POST /arrangement/report/picture': {
    summary: "Draw a finished lesson's report, with the parent's invitation code. Its address lasts a day",
    access: 'parent',
    added: true,
    input: byId.extend({ withComment: z.boolean().optional() }),
    output: z.object({ url: z.string(), width: z.int(), height: z.int() }),
  },
  'GET /student/skills': {
    summary: `A child's last ${CHARTED_REPORTS} rated reports in each course, the course with the latest first`,
    access: 'parent',
    added: true,
    input: byId,
    output: z.array(skillHistory),
  },
} as const satisfies EndpointTable;
