import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { edited, id, refusedAs, text } from '../../fields.ts';
import { MAX_SLIDE_MEGABYTES, MAX_SLIDE_NAME_LENGTH, MAX_SLIDES } from '../../slide-limits.ts';
import { slide } from '../slides.ts';

/** The name is the uploaded file's, and only staff see it. */
const namedSlide = slide.extend({ name: z.string() });
export type NamedSlide = z.infer<typeof namedSlide>;

const courseSlides = z.object({
  /** The lessons that have slides. */
  lessons: z.array(z.object({ lessonId: z.string(), slides: z.array(namedSlide) })),
  /** The bytes that all the school's slides and homework take. Null on PostgreSQL, where they have no limit. */
  storage: z.object({ used: z.int(), limit: z.int() }).nullable(),
});
export type CourseSlides = z.infer<typeof courseSlides>;

const slideIds = z.array(id).max(MAX_SLIDES, refusedAs('TOO_MANY_SLIDES')).optional();

export const slideEditorEndpoints = {
  'GET /console/course/slides': {
    summary: "The slides of a course's lessons",
    access: 'staff',
    input: z.object({ courseId: id }),
    output: courseSlides,
  },
  'POST /console/lesson/slide': {
    summary: `Upload one page, a JPEG or PNG of at most ${MAX_SLIDE_MEGABYTES} MB. It is erased after a day, unless it is saved among the lesson's slides`,
    access: 'staff',
    upload: true,
    input: z.object({ lessonId: id, name: text(MAX_SLIDE_NAME_LENGTH).default('') }),
    output: namedSlide,
  },
  'PUT /console/lesson/slides': {
    summary: "Set a syllabus lesson's slides, in order, and which of them anyone may see",
    access: 'staff',
    audit: true,
    input: z.object({ lessonId: id, slideIds, sampleIds: slideIds, ...edited }),
    output: z.null(),
  },
  'GET /console/teaching/slides': {
    summary: "A meeting's slides. Once it has begun, they are those that it began with",
    access: 'teacher',
    input: z.object({ meetingId: id }),
    output: z.array(slide),
  },
} as const satisfies EndpointTable;
