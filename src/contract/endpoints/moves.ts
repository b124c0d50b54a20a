import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { byId, id, instant, optional } from '../fields.ts';
import { arrangementEndpoints } from './arrangements.ts';
import { requestId } from './console/fields.ts';
import { previewed, previewOf } from './preview.ts';

const move = byId.extend({ startDateTime: instant });
const extra = z.object({
  enrollmentId: id,
  startDateTime: instant,
  /** If left out, the cheapest of the course's teachers who has that time open. */
  teacherId: optional(id),
});

export const moveEndpoints = {
  'GET /arrangement/findOpenTimes': {
    summary:
      'Earliest first, the times at which the VIP lesson `id` can be moved or made up, or `enrollmentId` can have an extra one',
    access: 'parent',
    added: true,
    input: z.object({ id: optional(id), enrollmentId: optional(id), teacherId: optional(id) }),
    output: z.array(instant),
  },
  'PUT /arrangement/move': {
    summary: 'Move a booked VIP lesson. For one that was cancelled free, book a make-up lesson and answer with that',
    access: 'parent',
    added: true,
    input: move.extend(previewed),
    output: arrangementEndpoints['GET /arrangement/findById'].output,
  },
  'POST /arrangement/move/preview': previewOf('a move or a make-up', move),
  'POST /arrangement/extra': {
    summary: 'Book one more lesson in a running VIP course. A request resent with the same `requestId` books no second',
    access: 'parent',
    added: true,
    input: extra.extend({ requestId, ...previewed }),
    output: arrangementEndpoints['GET /arrangement/findById'].output,
  },
  'POST /arrangement/extra/preview': previewOf('an extra lesson', extra.extend({ requestId: optional(requestId) })),
} as const satisfies EndpointTable;
