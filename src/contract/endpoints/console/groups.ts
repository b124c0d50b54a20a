import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { ENROLLMENT_STATUSES, WEEKDAYS } from '../../enums.ts';
import { CATALOG_LIMITS as MAX, SLOTS_PER_DAY } from '../../field-rules.ts';
import { edited, id, instant, nothing, plainDate } from '../../fields.ts';
import { requestId } from './fields.ts';

/** On the teacher's clock. */
export const weeklyTime = z.object({
  dayOfWeek: z.enum(WEEKDAYS),
  index: z
    .int()
    .min(0)
    .max(SLOTS_PER_DAY - 1),
});
const seats = z.int().min(1).max(MAX.seats);

const listedGroup = z.object({
  id: z.string(),
  courseId: z.string(),
  courseName: z.string(),
  teacherId: z.string(),
  teacherNickname: z.string(),
  /** The teacher's zone. */
  zoneName: z.string(),
  /** Empty once the group has ended. */
  times: z.array(weeklyTime),
  /** While a change of teacher or times is still to come, its first meeting. The fields above are the new ones. */
  changesAt: instant.nullable(),
  firstDate: plainDate,
  seats: z.int(),
  taken: z.int(),
  ended: z.boolean(),
  nextMeeting: instant.nullable(),
  /** Why no family can join it now, in words that say what to change. */
  obstacle: z.string().nullable(),
});
export type ListedGroup = z.infer<typeof listedGroup>;

const groupDetail = listedGroup.extend({
  members: z.array(
    z.object({
      /** The enrollment's id. */
      id: z.string(),
      familyId: z.string(),
      familyName: z.string(),
      nickname: z.string(),
      status: z.enum(ENROLLMENT_STATUSES),
    }),
  ),
  meetings: z.array(
    z.object({
      id: z.string(),
      startsAt: instant,
      lessonName: z.string(),
      teacherNickname: z.string(),
      /** The number of children who are booked, or who came. */
      taken: z.int(),
      skipped: z.boolean(),
    }),
  ),
});
export type GroupDetail = z.infer<typeof groupDetail>;

export const groupEndpoints = {
  'GET /console/groups': {
    summary: 'Every group, running ones first',
    access: 'staff',
    input: nothing,
    output: z.array(listedGroup),
  },
  'GET /console/group': {
    summary: 'A group with its members and meetings',
    access: 'staff',
    input: z.object({ groupId: id }),
    output: groupDetail,
  },
  'POST /console/group': {
    summary: "Open a group, with a meeting for each lesson. `times` and `firstDate` are in the teacher's zone",
    access: 'staff',
    audit: true,
    input: z.object({
      requestId,
      courseId: id,
      teacherId: id,
      times: z.array(weeklyTime).min(1).max(MAX.groupTimes),
      firstDate: plainDate,
      seats,
    }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/group/seats': {
    summary: 'Change the seats of a group, and of its coming meetings',
    access: 'staff',
    audit: true,
    input: z.object({ groupId: id, seats, ...edited }),
    output: z.null(),
  },
  'PUT /console/group/close': {
    summary: 'Close a group that has no members. One with no history is deleted',
    access: 'staff',
    audit: true,
    input: z.object({ groupId: id }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
