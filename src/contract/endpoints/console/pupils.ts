import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { MAX_PUPIL_NOTE_LENGTH } from '../../field-rules.ts';
import { edited, id, instant, plainDate, text } from '../../fields.ts';
import { courseProgress } from '../family-home.ts';
import { ratedSkill } from '../lesson-reports.ts';
import { requestId } from './fields.ts';
import { familyName } from './teaching.ts';

const child = z.object({
  id: z.string(),
  nickname: z.string(),
  avatar: z.string(),
  /** In whole years. An imported child may have no birthday. */
  age: z.int().nullable(),
});

const listedPupil = child.extend({
  /** The child's next lesson with this teacher. */
  nextLessonAt: instant.nullable(),
  noteCount: z.int(),
});
export type ListedPupil = z.infer<typeof listedPupil>;

const pupilNote = z.object({
  id: z.string(),
  text: z.string(),
  author: z.string(),
  date: plainDate,
  /** The viewer wrote the note, or is staff. */
  canChange: z.boolean(),
});
export type PupilNote = z.infer<typeof pupilNote>;

const pupilReport = z.object({
  arrangementId: z.string(),
  date: plainDate,
  teacher: z.string(),
  course: z.string(),
  lesson: z.string(),
  star: z.int().nullable(),
  remark: z.string().nullable(),
  skills: z.array(ratedSkill),
});
export type PupilReport = z.infer<typeof pupilReport>;

const pupilCard = child.extend({
  /** Null for the role TEACHER. */
  family: familyName.nullable(),
  progress: z.array(courseProgress),
  /** The latest five reports, by any teacher. */
  reports: z.array(pupilReport),
  /** Latest first. */
  notes: z.array(pupilNote),
});
export type PupilCard = z.infer<typeof pupilCard>;

const noteText = text(MAX_PUPIL_NOTE_LENGTH, 'NOTE_TOO_LONG').min(1);
const oneNote = z.object({ studentId: id, noteId: id });

export const pupilEndpoints = {
  'GET /console/teaching/pupils': {
    summary: 'The children whom a teacher teaches now',
    access: 'teacher',
    input: z.object({ teacherId: id }),
    output: z.array(listedPupil),
  },
  'GET /console/pupil': {
    summary: "A child's card. A teacher finds it only while she teaches the child",
    access: 'teacher',
    input: z.object({ studentId: id }),
    output: pupilCard,
  },
  'POST /console/pupil/note': {
    summary: 'Leave a note for whoever teaches the child next',
    access: 'teacher',
    audit: true,
    input: z.object({ studentId: id, text: noteText, requestId }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/pupil/note': {
    summary: "Change one's own note. Staff may change any, and it then bears their name",
    access: 'teacher',
    audit: true,
    input: oneNote.extend({ text: noteText.optional(), ...edited }),
    output: z.null(),
  },
  'DELETE /console/pupil/note': {
    summary: "Remove one's own note. Staff may remove any",
    access: 'teacher',
    audit: true,
    input: oneNote,
    output: z.null(),
  },
} as const satisfies EndpointTable;
