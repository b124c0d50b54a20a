import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { byId, calendarDate, id, instant, nothing, optional, plainDate } from '../fields.ts';
import { preview, previewed, previewOf } from './preview.ts';

/** With no child, the leave is for all of them. The dates are on the parent's calendar, and both are included. */
const request = z.object({ studentId: optional(id), firstDate: calendarDate, lastDate: calendarDate });

const leave = z.object({
  id: z.string(),
  studentId: z.string().nullable(),
  studentNickname: z.string().nullable(),
  firstDate: plainDate,
  lastDate: plainDate,
});
export type Leave = z.infer<typeof leave>;

const leavePreview = preview.extend({
  /** Includes lessons past the horizon, which are not booked yet. */
  lessons: z.array(
    z.object({
      startDateTime: instant,
      studentNickname: z.string(),
      courseName: z.string(),
      /** The credit that the lesson costs, if it is inside the cutoff. */
      charge: z.number(),
      /** The lesson is cancelled for good. Any other comes back if the leave is undone in time. */
      final: z.boolean(),
    }),
  ),
});
export type LeavePreview = z.infer<typeof leavePreview>;

const ofParent = { access: 'parent', added: true } as const;

export const leaveEndpoints = {
  'GET /leave/findUpcoming': {
    summary: "The family's leave that is not over yet",
    ...ofParent,
    input: nothing,
    output: z.array(leave),
  },
  'GET /leave/preview': {
    summary: 'The lessons that this leave would take away, and its charge',
    ...ofParent,
    input: request,
    output: leavePreview,
  },
  'POST /leave': {
    summary: 'Take leave, keeping the weekly times',
    ...ofParent,
    /** Refused if the leave would cost more credit than `acceptCharge`, which is the preview's charge. */
    input: request.extend({ acceptCharge: z.number().min(0).max(10_000).nullish(), ...previewed }),
    output: leave,
  },
  'DELETE /leave/deleteById': {
    summary: 'Undo leave. Its lessons outside the cutoff are booked again',
    ...ofParent,
    input: byId.extend(previewed),
    output: z.null(),
  },
  'POST /leave/deleteById/preview': previewOf('undoing leave', byId),
} as const satisfies EndpointTable;
