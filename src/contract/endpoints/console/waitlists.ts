import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { id, instant, optional } from '../../fields.ts';
import { slotKey } from '../teachers.ts';
import { waitlistEndpoints as ofParent } from '../waitlists.ts';
import { forFamily } from './for-family.ts';

const waitlist = z.object({
  teacherId: z.string(),
  teacherNickname: z.string(),
  /** The teacher's zone. */
  zoneName: z.string(),
  /** Null for a weekly time. */
  groupId: z.string().nullable(),
  /** On the teacher's clock. */
  times: z.array(slotKey),
  entries: z.array(
    z.object({
      id: z.string(),
      /** Lessons that overlap share a line, so a time's list may begin after 1. */
      position: z.int(),
      familyId: z.string(),
      familyName: z.string(),
      studentNickname: z.string(),
      courseName: z.string(),
      joinedAt: instant,
      /** Set while the place is held for this child. */
      heldUntil: instant.nullable(),
    }),
  ),
});
export type Waitlist = z.infer<typeof waitlist>;

export const waitlistDeskEndpoints = {
  'GET /console/waitlists': {
    summary: "Every waiting list, or a teacher's, a group's, or a family's places on them",
    access: 'staff',
    input: z.object({ teacherId: optional(id), groupId: optional(id), familyId: optional(id) }),
    output: z.array(waitlist),
  },
  'POST /console/family/waitlist': forFamily(ofParent['POST /waitlist'], { audit: true }),
  'DELETE /console/family/waitlist/deleteById': forFamily(ofParent['DELETE /waitlist/deleteById'], { audit: true }),
} as const satisfies EndpointTable;
