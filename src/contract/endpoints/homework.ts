import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { id, instant, optional } from '../fields.ts';
import { HOMEWORK_FILE_KINDS, HOMEWORK_LIMITS as MAX, HOMEWORK_STATUSES } from '../homework.ts';

const homeworkFile = z.object({
  id: z.string(),
  kind: z.enum(HOMEWORK_FILE_KINDS),
  /** Needs the caller's token. */
  url: z.string(),
  /** The teacher has answered it. */
  answered: z.boolean(),
  /** When the school erases it. */
  keptUntil: instant,
});
export type HomeworkFile = z.infer<typeof homeworkFile>;

export const homework = z.object({
  /** The lesson in which the homework was set. A lesson has at most one. */
  arrangementId: z.string(),
  status: z.enum(HOMEWORK_STATUSES),
  text: z.string(),
  studentId: z.string(),
  studentNickname: z.string(),
  /** Who taught that lesson. */
  teacherNickname: z.string(),
  courseName: z.string(),
  lessonFullName: z.string(),
  lessonDateTime: instant,
  /** The start of the course's next lesson, while that is still to come. Homework can be handed in later too. */
  dueDateTime: instant.nullable(),
  handedInDateTime: instant.nullable(),
  /** Empty while OPEN, and once the files have been erased. */
  files: z.array(homeworkFile),
  /** The latest answer. */
  answer: z.object({ text: z.string(), by: z.string(), dateTime: instant }).nullable(),
});
export type Homework = z.infer<typeof homework>;

const ofFamily = { access: 'learner', added: true } as const;
const ofLesson = z.object({ arrangementId: id });
const handIn = { ...ofFamily, upload: true, input: ofLesson, output: homework } as const;

export const homeworkEndpoints = {
  'GET /homework/findByLesson': {
    ...ofFamily,
    summary: 'The homework that was set in a lesson, if any',
    input: ofLesson,
    output: homework.nullable(),
  },
  'GET /homework/findCurrent': {
    ...ofFamily,
    summary: "One child's homework, or every child's: what is to do, then what is waiting or was lately answered",
    input: z.object({ studentId: optional(id) }),
    output: z.array(homework),
  },
  'POST /homework/photo': {
    ...handIn,
    summary: `Hand in a JPEG or PNG of at most ${MAX.megabytes} MB. The same file sent again is kept once`,
  },
  'POST /homework/voice': {
    ...handIn,
    summary: `Hand in an MP4 or WebM recording of at most ${MAX.megabytes} MB. The same file sent again is kept once`,
  },
  'DELETE /homework/file': {
    ...ofFamily,
    summary: 'Erase a photo or a recording that was handed in',
    input: ofLesson.extend({ fileId: id }),
    output: homework,
  },
} as const satisfies EndpointTable;
