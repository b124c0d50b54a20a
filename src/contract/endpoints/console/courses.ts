import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { COURSE_TYPES } from '../../enums.ts';
import { nothing } from '../../fields.ts';

const listedCourse = z.object({
  id: z.string(),
  serieId: z.string(),
  /** In the viewer's language. */
  name: z.string(),
  /** With its series. */
  fullName: z.string(),
  cover: z.string(),
  type: z.enum(COURSE_TYPES),
  lessonDuration: z.int(),
  lessonCount: z.int(),
  credits: z.number(),
  ready: z.boolean(),
  trial: z.boolean(),
  archived: z.boolean(),
  /** Children who take it now. */
  enrolled: z.int(),
});
export type ListedCourse = z.infer<typeof listedCourse>;

export const courseEndpoints = {
  'GET /console/courses': {
    summary: "Every course in the catalog's order, archived ones too",
    access: 'staff',
    input: nothing,
    output: z.array(listedCourse),
  },
} as const satisfies EndpointTable;
