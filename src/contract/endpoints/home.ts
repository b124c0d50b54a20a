import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { id, nothing } from '../fields.ts';
import { HOME_ICONS, HOME_LAYOUTS } from '../home-rules.ts';
import { course, courseModule, coursePage } from './catalog.ts';
import { teacher } from './teachers.ts';

const courseCard = course.pick({ id: true, name: true, serieName: true, cover: true });

/** Plain text, never HTML. */
export const homeSection = z.object({
  id: z.string(),
  name: z.string(),
  text: z.string(),
  picture: z.object({ url: z.string(), width: z.int(), height: z.int() }).nullable(),
  layout: z.enum(HOME_LAYOUTS),
  points: z.array(z.object({ icon: z.enum(HOME_ICONS), name: z.string(), text: z.string() })),
  courses: z.array(courseCard),
  teachers: z.array(teacher.pick({ id: true, nickname: true, avatar: true, displayCountry: true })),
});
export type HomeSection = z.infer<typeof homeSection>;

const featuredTeacher = teacher
  .pick({
    id: true,
    nickname: true,
    avatar: true,
    displayCountry: true,
    accent: true,
    rank: true,
    reviewCount: true,
    introduction: true,
    show: true,
  })
  .extend({
    /** Names only. A certificate's photo carries the teacher's legal name, and needs a login. */
    certificates: z.array(z.string()),
    /** The courses that the teacher can be booked for. */
    courses: z.array(courseCard),
  });
export type FeaturedTeacher = z.infer<typeof featuredTeacher>;

/** A featured course's `teachers` are only those whom home features too. */
const featuredCourse = coursePage.extend({ modules: z.array(courseModule) });
export type FeaturedCourse = z.infer<typeof featuredCourse>;

export const homeEndpoints = {
  'GET /school/home': {
    summary: "The home page's sections, with the courses and teachers that they feature",
    access: 'public',
    added: true,
    input: nothing,
    output: z.array(homeSection),
  },
  'GET /school/featuredCourse': {
    summary: 'A course that the home page features, with its syllabus. Any other is not found',
    access: 'public',
    added: true,
    input: z.object({ courseId: id }),
    output: featuredCourse,
  },
  'GET /school/featuredTeacher': {
    summary: 'A teacher whom the home page features. Any other is not found',
    access: 'public',
    added: true,
    input: z.object({ teacherId: id }),
    output: featuredTeacher,
  },
} as const satisfies EndpointTable;
