import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { CLASSROOM_KINDS, LOCALES } from '../enums.ts';
import { id, instant, nothing } from '../fields.ts';

const learner = z.object({
  id: z.string(),
  nickname: z.string(),
  avatar: z.string(),
  /** All the stars that teachers have given the child. */
  stars: z.int(),
});
export type Learner = z.infer<typeof learner>;

const lesson = z.object({
  /** The arrangement's id. */
  id: z.string(),
  startDateTime: instant,
  endTime: instant,
  courseName: z.string(),
  teacherNickname: z.string(),
  teacherAvatar: z.string(),
});
export type LearnerLesson = z.infer<typeof lesson>;

const nextLesson = lesson.extend({
  title: z.string(),
  /** The course's picture, and the lesson's first slide if it has any. */
  cover: z.string(),
  slideUrl: z.string().nullable(),
  opensDateTime: instant,
  open: z.boolean(),
  classroom: z.enum(CLASSROOM_KINDS),
  /** The teacher is in the built-in room now. */
  teacherWaiting: z.boolean(),
  /** The arrangement's classroom link, once the lesson is open. */
  classroomUrl: z.string().nullable(),
  passcode: z.string().nullable(),
});
export type NextLesson = z.infer<typeof nextLesson>;

const starredLesson = lesson.omit({ endTime: true, teacherNickname: true }).extend({ stars: z.int() });
export type StarredLesson = z.infer<typeof starredLesson>;

const iceServer = z.object({
  urls: z.array(z.string()),
  username: z.string().optional(),
  credential: z.string().optional(),
});

export const learnEndpoints = {
  'GET /learn/family': {
    summary: "The children who may use the learning center, and their parent's language",
    access: 'learner',
    added: true,
    input: nothing,
    output: z.object({ locale: z.enum(LOCALES), children: z.array(learner) }),
  },
  'GET /learn/home': {
    summary: "A child's next lesson, and her lessons of today and the next six days",
    access: 'learner',
    added: true,
    input: z.object({ studentId: id }),
    output: z.object({ now: instant, next: nextLesson.nullable(), week: z.array(lesson) }),
  },
  'GET /learn/stars': {
    summary: "A child's latest lessons that earned stars, in the room or in the report",
    access: 'learner',
    added: true,
    input: z.object({ studentId: id }),
    output: z.array(starredLesson),
  },
  'GET /learn/ice': {
    summary: "The school's TURN servers, if any, with a credential that lasts long enough to check a device",
    access: 'learner',
    added: true,
    input: nothing,
    output: z.object({ iceServers: z.array(iceServer), iceTransportPolicy: z.enum(['all', 'relay']) }),
  },
} as const satisfies EndpointTable;
