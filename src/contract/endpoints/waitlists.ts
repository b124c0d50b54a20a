import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { ENROLLMENT_STATUSES, SLOT_OBSTACLES } from '../enums.ts';
import { byId, id, instant, nothing } from '../fields.ts';
import { slotKey } from './teachers.ts';

const waitlistEntry = z.object({
  id: z.string(),
  enrollmentId: z.string(),
  enrollmentStatus: z.enum(ENROLLMENT_STATUSES),
  studentNickname: z.string(),
  courseName: z.string(),
  teacherId: z.string(),
  teacherNickname: z.string(),
  /** Null for a one-to-one weekly time. */
  groupId: z.string().nullable(),
  /** That time, or all of the group's. `toggleBooked` on any of them takes a place that is held. */
  times: z.array(slotKey.extend({ startTime: instant })),
  /** 1 is next. */
  position: z.int(),
  /** Set while the place is held for this child. */
  heldUntil: instant.nullable(),
  /** What would keep the child from taking the place, besides its being taken. */
  obstacle: z.object({ code: z.enum(SLOT_OBSTACLES), message: z.string() }).nullable(),
});
export type WaitlistEntry = z.infer<typeof waitlistEntry>;

export const waitlistEndpoints = {
  'GET /waitlist/findAll': {
    summary: "The family's places on waiting lists, those that are held for it first",
    access: 'parent',
    added: true,
    input: nothing,
    output: z.array(waitlistEntry),
  },
  'POST /waitlist': {
    summary: 'Join the waiting list of a taken weekly time, or of the full group that meets then',
    access: 'parent',
    added: true,
    input: slotKey.extend({ teacherId: id, enrollmentId: id }),
    output: waitlistEntry,
  },
  'DELETE /waitlist/deleteById': {
    summary: 'Leave a waiting list, or decline the place that is held',
    access: 'parent',
    added: true,
    input: byId,
    output: z.null(),
  },
} as const satisfies EndpointTable;
