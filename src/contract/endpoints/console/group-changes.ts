import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { SKIP_REASONS } from '../../enums.ts';
import { CATALOG_LIMITS as MAX } from '../../field-rules.ts';
import { calendarDate, clockChange, id, instant } from '../../fields.ts';
import { preview, previewed } from '../preview.ts';
import { requestId } from './fields.ts';
import { weeklyTime } from './groups.ts';

/** What a family is told besides the teacher and the times. */
const news = z.object({
  /** The old and new credit for a lesson that is not booked yet. Null if it does not change. */
  cost: z.object({ from: z.number(), to: z.number() }).nullable(),
  /** When the time first moves on the family's clock, because it now follows another zone's. */
  clockChange: clockChange.nullable(),
});
export type GroupNews = z.infer<typeof news>;

/** A start on the clock of the teacher who would take it, and whether it lies in that teacher's offered hours. */
export const ownTime = z.object({ startDateTime: instant, offersTime: z.boolean() });
export type OwnTime = z.infer<typeof ownTime>;

const change = z.object({
  groupId: id,
  firstDate: calendarDate,
  teacherId: id.optional(),
  times: z.array(weeklyTime).min(1).max(MAX.groupTimes).optional(),
});

const groupChangePreview = preview.extend({
  /** The group's dates from the change on, earliest first. None if nothing would change. */
  dates: z.array(
    z.object({
      startDateTime: instant,
      /** Null for a date that the group gains. */
      fromDateTime: instant.nullable(),
      teacherNickname: z.string(),
      /** The meeting stays with its present teacher, who is a substitute, or because the new teacher is not free. */
      keepsTeacher: z.boolean(),
      skipped: z.enum(['CALLED_OFF', 'SCHOOL_CLOSED', 'TEACHER_AWAY', 'TEACHER_BUSY']).nullable(),
    }),
  ),
  /** The first start of each weekly time, for the teacher that it will have. */
  ownTimes: z.array(ownTime),
  children: z.array(
    news.extend({
      enrollmentId: z.string(),
      studentNickname: z.string(),
      /** The new dates that the child cannot come to. */
      misses: z.array(z.object({ startDateTime: instant, reason: z.enum(SKIP_REASONS) })),
    }),
  ),
});
export type GroupChangePreview = z.infer<typeof groupChangePreview>;

const move = z.object({ familyId: id, enrollmentId: id, groupId: id, firstDate: calendarDate.optional() });

const groupMovePreview = preview.extend({
  ...news.shape,
  /** The lessons of the syllabus that the old group would have given the child, and the new one will not. */
  missedLessons: z.array(z.string()),
});
export type GroupMovePreview = z.infer<typeof groupMovePreview>;

export const groupChangeEndpoints = {
  'POST /console/group/change/preview': {
    summary: "What changing a group's teacher or times would do",
    access: 'staff',
    input: change,
    output: groupChangePreview,
  },
  'POST /console/group/change': {
    summary:
      "Change a running group's teacher or times from a date. `times` and `firstDate` are in the zone of the teacher that it will have. Without `times`, the children keep theirs",
    access: 'staff',
    audit: true,
    input: change.extend({ requestId, ...previewed }),
    output: z.null(),
  },
  'GET /console/family/groups': {
    summary: "The running groups of an enrollment's course, on the family's clock",
    access: 'staff',
    input: z.object({ familyId: id, enrollmentId: id }),
    output: z.array(
      z.object({
        id: z.string(),
        teacherNickname: z.string(),
        /** Each weekly time's next start. */
        times: z.array(instant),
        seatsLeft: z.int(),
        /** The lesson of the group's first meeting from next week on. */
        nextLessonName: z.string().nullable(),
        joined: z.boolean(),
      }),
    ),
  },
  'POST /console/family/group/move/preview': {
    summary: 'What moving a child to another group would do',
    access: 'staff',
    input: move,
    output: groupMovePreview,
  },
  'POST /console/family/group/move': {
    summary:
      "Move a child to another group of her course, from `firstDate` on the family's calendar, or from next week. It is refused if she would miss more lessons than `acceptMissed`",
    access: 'staff',
    audit: true,
    input: move.extend({ requestId, acceptMissed: z.int().min(0).max(MAX.lessons).optional(), ...previewed }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
