import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { COURSE_TYPES, CURRENCIES, SUBJECTS } from '../enums.ts';
import { added, byId, id, nothing } from '../fields.ts';
import { filter } from '../lists.ts';

export const course = z.object({
  id: z.string(),
  name: z.string(),
  serieName: z.string(),
  type: z.enum(COURSE_TYPES),
  lessonDuration: z.int(),
  lessonCount: z.int(),
  /** The price of a lesson with a teacher whose price factor is 1. */
  lessonPrice: z.number(),
  currency: added(z.enum(CURRENCIES)),
  cover: z.string(),
  introduction: z.string(),
  ready: z.boolean(),
  trial: z.boolean(),
  serieId: added(z.string()),
  /** The size of its largest group, if it has one. */
  seats: added(z.int().nullable()),
  /** The ages that it suits, in years. They bar nobody, and either may be unset. */
  minAge: added(z.int().nullable()),
  maxAge: added(z.int().nullable()),
});
export type Course = z.infer<typeof course>;

const courseTeacher = z.object({
  id: z.string(),
  nickname: z.string(),
  avatar: z.string(),
  /** The mean review, to the nearest half. Null before the first review. */
  rank: z.number().nullable(),
  /** The price of a lesson of this course with this teacher. */
  lessonPrice: z.number(),
});

/** A course as its own page shows it. */
export const coursePage = course.extend({
  /** The teachers who can be booked for the course, best reviewed first. */
  teachers: added(z.array(courseTeacher)),
  /** The range of a lesson's price among those teachers. With no teacher, both ends are `lessonPrice`. */
  lowestPrice: added(z.number()),
  highestPrice: added(z.number()),
});
export type CoursePage = z.infer<typeof coursePage>;

const familyCoursePage = coursePage.extend({
  /** A trial in the same series, if one of the family's children may still take it. */
  trialCourseId: added(z.string().nullable()),
});
export type FamilyCoursePage = z.infer<typeof familyCoursePage>;

const serie = z.object({
  id: z.string(),
  name: z.string(),
  major: z.boolean(),
  subject: z.enum(SUBJECTS),
  courses: z.array(course),
});
export type Serie = z.infer<typeof serie>;

export const courseModule = z.object({
  id: z.string(),
  name: z.string(),
  lessons: z.array(z.object({ id: z.string(), shortName: z.string(), number: added(z.int()) })),
});
export type CourseModule = z.infer<typeof courseModule>;

export const catalogEndpoints = {
  'GET /serie/findAllVisible': {
    summary: 'Every visible series, with its courses',
    access: 'parent',
    input: nothing,
    output: z.array(serie),
  },
  'GET /serie/findVisibleBySubject': {
    summary: "One subject's series",
    access: 'parent',
    input: z.object({ subject: filter(z.enum(SUBJECTS)) }),
    output: z.array(serie),
  },
  'GET /serie/findById': { summary: 'One series', access: 'parent', input: byId, output: serie },
  'GET /course/findBySerieId': {
    summary: "A series' courses",
    access: 'parent',
    input: z.object({ serieId: id }),
    output: z.array(course),
  },
  'GET /course/findById': { summary: 'One course', access: 'parent', input: byId, output: familyCoursePage },
  'GET /course/findByIdAndLocale': {
    summary: 'One course in a given language',
    access: 'parent',
    input: byId.extend({ locale: z.string().min(1).max(35) }),
    output: familyCoursePage,
  },
  'GET /module/findDetailByCourseId': {
    summary: "A course's syllabus",
    access: 'parent',
    input: z.object({ courseId: id }),
    output: z.array(courseModule),
  },
} as const satisfies EndpointTable;
