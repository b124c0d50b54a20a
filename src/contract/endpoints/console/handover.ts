import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { calendarDate, clockChange, id, instant } from '../../fields.ts';
import { preview, previewed } from '../preview.ts';
import { requestId } from './fields.ts';
import { ownTime } from './group-changes.ts';

const chosen = z.array(id).max(1000).optional();

/** With any of the three lists, only what they name is given. The ids are those of the preview's `items`. */
const handover = z.object({
  teacherId: id,
  toTeacherId: id,
  /** On the calendar of the teacher who gives. */
  firstDate: calendarDate,
  weeklyTimeIds: chosen,
  groupIds: chosen,
  meetingIds: chosen,
});

const obstacle = z.enum([
  'COURSE_NOT_TAUGHT',
  'OFF_THE_GRID',
  'SLOT_NOT_OFFERED',
  'SLOT_TAKEN',
  'TEACHER_AWAY',
  'TEACHER_BUSY',
  'CHILD_BUSY',
]);
export type HandoverObstacle = z.infer<typeof obstacle>;

const freeTeachers = z.array(z.object({ id: z.string(), nickname: z.string() }));

const item = z.object({
  id: z.string(),
  /**
   * A LESSON is one that goes with none of the giving teacher's weekly times: moved, made up, extra, or taught as a
   * substitute.
   */
  kind: z.enum(['WEEKLY_TIME', 'GROUP', 'LESSON']),
  courseName: z.string(),
  studentNicknames: z.array(z.string()),
  /** The first start from the first date on. A group has one for each of its weekly times. */
  startDateTimes: z.array(instant),
  /** The same starts, on the taking teacher's clock. A group fits outside that teacher's offered hours too. */
  ownTimes: z.array(ownTime),
  /** For a weekly time whose later dates are already a third teacher's, the last date that is given. */
  lastDateTime: instant.nullable(),
  /** After that, the date from which the weekly time is given again. */
  againDateTime: instant.nullable(),
  /** A trial's one lesson, or a time that is held for a course which is not running. */
  standing: z.enum(['TRIAL', 'HELD']).nullable(),
  chosen: z.boolean(),
  /** Why the item cannot go to the taking teacher. Null if it fits. */
  obstacle: obstacle.nullable(),
  /** If it does not fit, the teachers who take bookings and could have it. */
  freeTeachers,
  /** How many booked lessons go with the item. In a group, each child's lesson counts. */
  lessons: z.int(),
  /** How many of a group's meetings go with it, booked or not. */
  meetings: z.int(),
  /** The item's dates that stay with their teacher, since the taking teacher is not free for them. */
  staying: z.array(z.object({ startDateTime: instant, obstacle, freeTeachers })),
  /** The old and new credit for a lesson that is not booked yet. Null if it does not change. */
  cost: z.object({ from: z.number(), to: z.number() }).nullable(),
  /** The time will follow another zone's clock changes. */
  followsOtherClock: z.boolean(),
  /** For a weekly time, its first move on the family's clock after that. */
  clockChange: clockChange.nullable(),
  /** A child is on the waiting list for this time with the teacher who gives it, and will be offered it. */
  othersWait: z.boolean(),
});
export type HandoverItem = z.infer<typeof item>;

/** Its instants are on the clock of the teacher who gives, but a `clockChange` is on the family's, and `ownTimes` on the other teacher's. */
const handoverPreview = preview.extend({
  /** All that the giving teacher has from the first date on, chosen or not, earliest first within each kind. */
  items: z.array(item),
  /** How many families are told. */
  families: z.int(),
});
export type HandoverPreview = z.infer<typeof handoverPreview>;

export const handoverEndpoints = {
  'POST /console/teacher/handover/preview': {
    summary: "Which of a teacher's weekly times, groups and lessons fit another, and who is free for the rest",
    access: 'staff',
    input: handover,
    output: handoverPreview,
  },
  'POST /console/teacher/handover': {
    summary:
      "From `firstDate` on her calendar, give a teacher's weekly times, groups and booked lessons to another, as far as they fit. With `weeklyTimeIds`, `groupIds` or `meetingIds`, only those",
    access: 'staff',
    audit: true,
    input: handover.extend({ requestId, ...previewed }),
    /** What was given, and how many of the chosen items and their dates stay. `lessons` counts those of weekly times and groups too. */
    output: z.object({ weeklyTimes: z.int(), groups: z.int(), lessons: z.int(), clashes: z.int() }),
  },
} as const satisfies EndpointTable;
