import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { edited, id, nothing, text } from '../../fields.ts';
import { HOMEWORK_LIMITS as MAX } from '../../homework.ts';
import { filter, listRequest, pageOf } from '../../lists.ts';
import { homework } from '../homework.ts';
import { localized, localizedText } from './fields.ts';

/** `id` is the `arrangementId`. */
const queued = homework.extend({ id: z.string() });
export type QueuedHomework = z.infer<typeof queued>;

const ownHomework = z.object({ lessonId: z.string(), homework: localized });

export const homeworkDeskEndpoints = {
  'POST /console/homework/list': {
    summary: "Homework that waits for an answer, the oldest first, or that has one. A teacher gets only her pupils'",
    access: 'teacher',
    input: listRequest({
      filters: { status: filter(z.enum(['HANDED_IN', 'ANSWERED'])) },
      sorts: ['handedInDateTime', 'answeredDateTime'],
    }),
    output: pageOf(queued),
  },
  'GET /console/homework/countWaiting': {
    summary: "How much homework waits for the caller's answer",
    access: 'teacher',
    input: nothing,
    output: z.object({ count: z.int() }),
  },
  'PUT /console/homework/answer': {
    summary: 'Answer homework, which tells the family. With nothing new handed in, it edits the answer',
    access: 'teacher',
    audit: true,
    input: z.object({
      arrangementId: id,
      answer: text(MAX.text).min(1),
      /** The files that the teacher saw. Any other file keeps waiting. Without this, all are answered. */
      seenFileIds: z.array(id).max(100).optional(),
      ...edited,
    }),
    output: z.null(),
  },
  'GET /console/course/homework': {
    summary: "The own homework of a course's lessons, for those that have any",
    access: 'staff',
    input: z.object({ courseId: id }),
    output: z.array(ownHomework),
  },
  'PUT /console/course/homework': {
    summary: "Word a syllabus lesson's own homework. Empty removes it. What teachers have already set stays",
    access: 'staff',
    audit: true,
    input: z.object({ lessonId: id, homework: localizedText(MAX.text, { required: false }), ...edited }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
