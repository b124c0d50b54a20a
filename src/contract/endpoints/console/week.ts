import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { calendarDate, id, instant, optional, plainDate } from '../../fields.ts';
import { familyName } from './teaching.ts';

const meeting = z.object({
  id: z.string(),
  startsAt: instant,
  endsAt: instant,
  kind: z.enum(['ONE_TO_ONE', 'GROUP', 'TRIAL']),
  course: z.string(),
  /** The nicknames of the children who are booked, came or were absent. */
  pupils: z.array(z.string()),
  seats: z.int(),
  /** The one child's arrangement, while it is booked and can be moved. */
  movable: z.object({ id: z.string(), familyId: z.string() }).nullable(),
  /** It is still to come or to be recorded, and nobody has finished it. */
  takesSubstitute: z.boolean(),
});
export type TimetableMeeting = z.infer<typeof meeting>;

/** A half hour with no meeting, that the teacher offers or a weekly time holds. */
const time = z.object({
  startsAt: instant,
  /**
   * OPEN can be booked now. FREE is the same, but inside the cutoff, past or beyond the horizon. HELD is a weekly
   * time's date with nothing booked. AWAY is the teacher's time off or a meeting that the teacher called off, and
   * CLOSED is the school's closure.
   */
  state: z.enum(['OPEN', 'FREE', 'HELD', 'AWAY', 'CLOSED']),
  /** If HELD: the child's nickname, or the group's course. */
  holder: z.string().nullable(),
});
export type TimetableTime = z.infer<typeof time>;

const teacher = z.object({
  id: z.string(),
  nickname: z.string(),
  /** `offered` leaves out time off and closures, and includes the other three. `filled` hours have a child in them. */
  hours: z.object({ offered: z.number(), filled: z.number(), held: z.number(), open: z.number() }),
  meetings: z.array(meeting),
  times: z.array(time),
});
export type TimetableTeacher = z.infer<typeof teacher>;

const timetable = z.object({
  /** Monday to Sunday on the viewer's clock, as every instant is. */
  dates: z.array(plainDate),
  zoneName: z.string(),
  /** When the viewer's clocks change in this week. */
  clockChange: instant.nullable(),
  /**
   * Sorted by nickname, and paged for the whole school. An archived teacher is listed only in a week that she taught.
   */
  teachers: z.array(teacher),
  pages: z.int(),
});
export type Timetable = z.infer<typeof timetable>;

export const weekEndpoints = {
  'GET /console/timetable': {
    summary: "The week of a date, for one teacher or a page of the school's: meetings, open times and hours",
    access: 'staff',
    input: z.object({
      date: optional(calendarDate),
      teacherId: optional(id),
      page: z.coerce.number<number | string>().int().min(1).max(1_000_000).optional(),
    }),
    output: timetable,
  },
  'GET /console/timetable/teachers': {
    summary: 'The names of the teachers who are not archived',
    access: 'staff',
    input: z.object({}),
    output: z.array(z.object({ id: z.string(), nickname: z.string() })),
  },
  'GET /console/timetable/pupils': {
    summary: 'The running one-to-one courses that can have an extra lesson with a teacher, on a date if one is given',
    access: 'staff',
    input: z.object({ teacherId: id, startDateTime: optional(instant) }),
    output: z.array(
      z.object({
        enrollmentId: z.string(),
        nickname: z.string(),
        course: z.string(),
        family: familyName,
        zoneName: z.string(),
      }),
    ),
  },
} as const satisfies EndpointTable;
