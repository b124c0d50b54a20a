import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { ARRANGEMENT_STATUSES, CANCEL_REASONS, CLASSROOM_KINDS } from '../../enums.ts';
import { calendarDate, id, instant, optional, plainDate } from '../../fields.ts';
import { courseToRecommend, skillToRate } from './skills.ts';
import { attendance } from './classroom.ts';

export const familyName = z.object({ id: z.string(), name: z.string() });

/** One child's place in a meeting. */
const pupil = z.object({
  arrangementId: z.string(),
  /** Null where the viewer may not open the child's card. */
  card: z.object({ studentId: z.string(), noteCount: z.int() }).nullable(),
  nickname: z.string(),
  avatar: z.string(),
  status: z.enum(ARRANGEMENT_STATUSES),
  cancelReason: z.enum(CANCEL_REASONS).nullable(),
  star: z.int().nullable(),
  remark: z.string().nullable(),
  recordings: z.array(z.string()),
  /** The stars won in the built-in room. */
  roomStars: z.int(),
  /**
   * The lesson has ended in the built-in room, with the teacher present and the child not. The form then starts at
   * absent.
   */
  seemsAbsent: z.boolean(),
  homework: z.object({
    /** The homework that was set, or while the lesson is BOOKED, that will be. Empty means none. */
    text: z.string(),
    /** The syllabus lesson's own homework. */
    own: z.string(),
    /** Once handed in, the homework can no longer be changed. */
    handedIn: z.boolean(),
  }),
  /** What any teacher last wrote about the child before this meeting. */
  lastComment: z.object({ remark: z.string(), teacher: z.string(), date: plainDate }).nullable(),
  /** Null for the role TEACHER. */
  family: familyName.nullable(),
});
export type Pupil = z.infer<typeof pupil>;

export const meeting = z.object({
  id: z.string(),
  /** UNRECORDED has ended, and a child in it has no outcome. EMPTY is a group's meeting that nobody has joined. */
  state: z.enum(['COMING', 'UNDER_WAY', 'UNRECORDED', 'RECORDED', 'CANCELED', 'EMPTY']),
  startsAt: instant,
  endsAt: instant,
  teacherId: z.string(),
  teacher: z.string(),
  course: z.string(),
  lesson: z.string(),
  isGroup: z.boolean(),
  isTrial: z.boolean(),
  classroom: z.enum(CLASSROOM_KINDS),
  /** The teacher's way in: the built-in room, or the teacher's own link. */
  classroomUrl: z.string().nullable(),
  /** Where staff may watch. It is set while the built-in room is open. */
  watchUrl: z.string().nullable(),
  passcode: z.string().nullable(),
  attendance,
  pupils: z.array(pupil),
});
export type Meeting = z.infer<typeof meeting>;

const pupilInFull = pupil.extend({ skills: z.array(skillToRate), recommendedCourseId: z.string().nullable() });
export type PupilInFull = z.infer<typeof pupilInFull>;

/** A meeting with what its report's form needs. Only a trial has courses to recommend. */
const meetingInFull = meeting.extend({ pupils: z.array(pupilInFull), coursesToRecommend: z.array(courseToRecommend) });
export type MeetingInFull = z.infer<typeof meetingInFull>;

const availability = z.object({
  teacher: z.string(),
  zoneName: z.string(),
  /** Half hours of the teacher's own week: 0 is Monday 00:00 on the teacher's clock, and 335 is Sunday 23:30. */
  open: z.array(z.int()),
  /** The holder is a child's nickname, or a group's course. */
  booked: z.array(z.object({ slot: z.int(), holder: z.string() })),
});
export type Availability = z.infer<typeof availability>;

export const teachingEndpoints = {
  'GET /console/teaching/week': {
    summary: "A teacher's meetings in the week of a date, and those of any date that she has yet to record",
    access: 'teacher',
    input: z.object({ teacherId: id, date: optional(calendarDate) }),
    output: z.object({ teacher: z.string(), meetings: z.array(meeting), unrecorded: z.array(meeting) }),
  },
  'GET /console/teaching/meeting': {
    summary: 'A meeting, with each child in it',
    access: 'teacher',
    input: z.object({ meetingId: id }),
    output: meetingInFull,
  },
  'GET /console/teaching/availability': {
    summary: 'The weekly slots that a teacher offers, and who holds them',
    access: 'teacher',
    input: z.object({ teacherId: id }),
    output: availability,
  },
} as const satisfies EndpointTable;
