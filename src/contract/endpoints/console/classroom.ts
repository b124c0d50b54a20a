import { z } from 'zod';
import { ROLES } from '../../classroom/protocol.ts';
import type { EndpointTable } from '../../endpoint.ts';
import { id, instant } from '../../fields.ts';

const presence = z.object({
  role: z.enum(ROLES),
  name: z.string(),
  /** Set for a child. */
  arrangementId: z.string().nullable(),
  /**
   * Earliest first, and empty for someone who never entered. A break of under a minute, such as a reload, is not shown.
   */
  stays: z.array(z.object({ from: instant, until: instant })),
  /** The minutes present within the lesson's own time, counted between the stays' times without their seconds. */
  minutes: z.int(),
  isHere: z.boolean(),
});
export type Presence = z.infer<typeof presence>;

/**
 * Who was in the built-in room and when: teachers, children, then watchers. Null before the room opens, and for a
 * lesson at the teacher's own link.
 */
export const attendance = z.array(presence).nullable();

export const classroomRecordEndpoints = {
  'GET /console/lesson/attendance': {
    summary: "When a child, her lesson's teacher and anyone who watched were in the built-in room",
    access: 'staff',
    input: z.object({ arrangementId: id }),
    output: attendance,
  },
  'PUT /console/today/help': {
    summary: 'Take a call for help from a classroom off Today',
    access: 'staff',
    audit: true,
    input: z.object({ helpId: id }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
