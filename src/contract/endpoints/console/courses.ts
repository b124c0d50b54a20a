import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { COURSE_TYPES, SUBJECTS } from '../../enums.ts';
import { CATALOG_LIMITS as MAX } from '../../field-rules.ts';
import { edited, id, nothing, refusedAs } from '../../fields.ts';
import { localized, localizedText, picture, requestId } from './fields.ts';

const serieFields = z.object({
  name: localizedText(MAX.name),
  subject: z.enum(SUBJECTS),
  major: z.boolean(),
  visible: z.boolean(),
});

const editedSerie = serieFields.extend({ id: z.string(), name: localized });
export type EditedSerie = z.infer<typeof editedSerie>;

const age = z.int().min(1).max(MAX.age).nullable().optional();

const courseFields = z.object({
  serieId: id,
  name: localizedText(MAX.name),
  introduction: localizedText(MAX.introduction, { required: false }),
  /** If left out, a new course gets a built-in picture. */
  cover: picture.optional(),
  type: z.enum(COURSE_TYPES),
  lessonDuration: z.int().min(1).max(MAX.minutes),
  minAge: age,
  maxAge: age,
  /** If left out, a new course gets 1, or 0 if it is a trial. */
  credits: z.number().min(0).max(MAX.credits).multipleOf(0.01).optional(),
  trial: z.boolean(),
  ready: z.boolean(),
});

const listedCourse = z.object({
  id: z.string(),
  serieId: z.string(),
  /** In the viewer's language. */
  name: z.string(),
  /** The name, with that of the series. */
  fullName: z.string(),
  cover: z.string(),
  type: z.enum(COURSE_TYPES),
  lessonDuration: z.int(),
  lessonCount: z.int(),
  credits: z.number(),
  ready: z.boolean(),
  trial: z.boolean(),
  archived: z.boolean(),
  /** The number of children who take the course now. */
  enrolled: z.int(),
});
export type ListedCourse = z.infer<typeof listedCourse>;

const editedCourse = listedCourse.extend({
  name: localized,
  introduction: localized,
  minAge: z.int().nullable(),
  maxAge: z.int().nullable(),
  /** It has had an enrollment or a group. */
  hasHistory: z.boolean(),
  units: z.array(
    z.object({
      id: z.string(),
      name: localized,
      lessons: z.array(z.object({ id: z.string(), number: z.int(), name: localized, removable: z.boolean() })),
    }),
  ),
});
export type EditedCourse = z.infer<typeof editedCourse>;

const lessonName = localizedText(MAX.name);
const unit = z.object({
  id: id.optional(),
  name: localizedText(MAX.name),
  lessons: z.array(z.object({ id: id.optional(), name: lessonName })),
});
/** The lessons are counted before any is read, since finding the faults of a hundred thousand overflows the stack. */
const units = z.preprocess(
  (given: z.input<typeof unit>[], context) => {
    if (countLessons(given) > MAX.lessons) context.addIssue({ code: 'custom', message: 'TOO_MANY_LESSONS' });
    return given;
  },
  z.array(unit).max(MAX.lessons, refusedAs('TOO_MANY_LESSONS')),
);

function countLessons(given: unknown): number {
  const all = Array.isArray(given) ? (given as ({ lessons?: unknown } | null)[]) : [];
  return all.reduce((count, each) => count + (Array.isArray(each?.lessons) ? each.lessons.length : 0), 0);
}

const order = z.array(id).max(1000);

export const courseEndpoints = {
  'GET /console/series': {
    summary: "Every series in the catalog's order, hidden ones too",
    access: 'staff',
    input: nothing,
    output: z.array(editedSerie),
  },
  'POST /console/serie': {
    summary: 'Add a series',
    access: 'staff',
    audit: true,
    input: serieFields.extend({ requestId }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/serie': {
    summary: 'Change the given fields of a series',
    access: 'staff',
    audit: true,
    input: serieFields.partial().extend({ serieId: id, ...edited }),
    output: z.null(),
  },
  'DELETE /console/serie': {
    summary: 'Delete a series that has no courses',
    access: 'staff',
    audit: true,
    input: z.object({ serieId: id }),
    output: z.null(),
  },
  'PUT /console/series/order': {
    summary: 'Put the series in this order',
    access: 'staff',
    audit: true,
    input: z.object({ serieIds: order, ...edited }),
    output: z.null(),
  },
  'GET /console/courses': {
    summary: "Every course in the catalog's order, archived ones too",
    access: 'staff',
    input: nothing,
    output: z.array(listedCourse),
  },
  'PUT /console/courses/order': {
    summary: 'Put the courses of a series in this order',
    access: 'staff',
    audit: true,
    input: z.object({ courseIds: order, ...edited }),
    output: z.null(),
  },
  'GET /console/course': {
    summary: 'A course and its syllabus, in every language',
    access: 'staff',
    input: z.object({ courseId: id }),
    output: editedCourse,
  },
  'POST /console/course': {
    summary: 'Add a course, with its first lessons. Only the owner sets `credits`',
    access: 'staff',
    audit: true,
    input: courseFields.extend({
      requestId,
      lessons: z.array(lessonName).max(MAX.lessons, refusedAs('TOO_MANY_LESSONS')),
    }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/course': {
    summary: 'Change the given fields of a course. Only the owner changes `credits` and `trial`',
    access: 'staff',
    audit: true,
    input: courseFields.partial().extend({ courseId: id, ...edited }),
    output: z.null(),
  },
  'PUT /console/course/syllabus': {
    summary: 'Replace the syllabus. A lesson with no id is new, and each old one is either listed or removed by id',
    access: 'staff',
    audit: true,
    input: z.object({ courseId: id, units, removedLessonIds: order.default([]), ...edited }),
    output: z.null(),
  },
  'PUT /console/course/archived': {
    summary: 'Archive or restore a course',
    access: 'staff',
    audit: true,
    input: z.object({ courseId: id, archived: z.boolean() }),
    output: z.null(),
  },
  'DELETE /console/course': {
    summary: 'Delete a course that has no history',
    access: 'staff',
    audit: true,
    input: z.object({ courseId: id }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
