import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { byId, id } from '../fields.ts';

export const slide = z.object({
  /** Stays the same when slides are reordered. A page that is uploaded again is a new slide. */
  id: z.string(),
  /** A sample needs no token. Any other slide is fetched with the caller's. */
  url: z.string(),
  width: z.int(),
  height: z.int(),
  sample: z.boolean(),
});
export type Slide = z.infer<typeof slide>;

export const slideEndpoints = {
  'GET /arrangement/slides': {
    summary: "A child's lesson's slides. Once it has begun, they are those that it began with",
    access: 'learner',
    added: true,
    input: byId,
    output: z.array(slide),
  },
  'GET /lesson/slides': {
    summary: "A syllabus lesson's slides for a family that takes the course, and only its samples for any other",
    access: 'parent',
    added: true,
    input: z.object({ lessonId: id }),
    output: z.array(slide),
  },
  'GET /course/slideCounts': {
    summary: "How many slides the family may see of each of a course's lessons that has any",
    access: 'parent',
    added: true,
    input: z.object({ courseId: id }),
    output: z.array(z.object({ lessonId: z.string(), count: z.int(), onlySamples: z.boolean() })),
  },
  'GET /course/samples': {
    summary: "A course's sample slides",
    access: 'public',
    added: true,
    input: z.object({ courseId: id }),
    output: z.array(slide),
  },
} as const satisfies EndpointTable;
