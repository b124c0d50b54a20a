import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { ACCENTS, COUNTRIES, CURRENCIES, SLOT_OBSTACLES, SLOT_STATUSES, TEACHER_LEVELS, WEEKDAYS } from '../enums.ts';
import { SLOTS_PER_DAY } from '../field-rules.ts';
import { added, byId, clockChange, id, instant, optional } from '../fields.ts';
import { filter, listRequest, pageOf, yesOrNo } from '../lists.ts';
import { previewed, previewOf } from './preview.ts';

export const teacher = z.object({
  id: z.string(),
  nickname: z.string(),
  avatar: z.string(),
  /** The mean review, to the nearest half. 0 before the first review. */
  rank: z.number(),
  level: z.enum(TEACHER_LEVELS),
  certified: z.boolean(),
  available: z.boolean(),
  /** The price of a lesson, for the course asked about, else for a course of one credit. */
  fee: z.number(),
  currency: added(z.enum(CURRENCIES)),
  country: z.enum(COUNTRIES),
  displayCountry: z.string(),
  accent: z.enum(ACCENTS),
  introduction: z.string(),
  /** The introduction video's URL. */
  show: z.string().nullable(),
  certificates: z.array(z.object({ photo: z.string(), name: z.string() })),
  createdDateTime: instant,
  /** The same fee, in credit. */
  feeLessons: added(z.number()),
  reviewCount: added(z.int()),
  /** In a list filtered by time: the next start of each weekly time that suits, earliest first. */
  matchingTimes: added(z.array(instant).optional()),
});
export type Teacher = z.infer<typeof teacher>;

export const slotKey = z.object({
  dayOfWeek: z.enum(WEEKDAYS),
  index: z
    .int()
    .min(0)
    .max(SLOTS_PER_DAY - 1),
});
export type SlotKey = z.infer<typeof slotKey>;

/** Given with an enrollment, on the times that the enrollment has or could take. */
const slotNotes = z.object({
  /** The nicknames of the family's other children who have a lesson during this one. */
  siblings: added(z.array(z.string()).optional()),
  /** The time's next move on the parent's clock, within a year. */
  clockChange: added(clockChange.optional()),
});
export type SlotNotes = z.infer<typeof slotNotes>;

/** Given with an enrollment. It is missing where the teacher simply does not offer the time. */
const verdict = z.object({
  /** The refusal that a tap would get. A slot with one is never AVAILABLE. */
  obstacle: added(z.enum(SLOT_OBSTACLES).optional()),
  /** The family's own lesson that is the obstacle. */
  inTheWay: added(z.object({ studentNickname: z.string(), courseName: z.string() }).optional()),
  /** Set if the child is on the time's waiting list, or could join it. */
  waitlist: added(
    z
      .object({
        /** The child's position, or the one on joining. 1 is next. */
        position: z.int(),
        /** Set once the child has joined. */
        entryId: z.string().optional(),
        /** Set while the place is held for this child. */
        heldUntil: instant.optional(),
      })
      .optional(),
  ),
});

/** `dayOfWeek` and `index` are a key in the teacher's zone: group and label slots by `startTime`. */
const slot = slotKey.extend({
  startTime: instant,
  status: z.enum(SLOT_STATUSES),
  /** Null when another family has booked the slot. */
  enrollmentId: z.string().nullable(),
  /** The later half hour of one's own longer lesson. */
  continuation: added(z.literal(true).optional()),
  groupId: added(z.string().optional()),
  ...verdict.shape,
  ...slotNotes.shape,
});
export type Slot = z.infer<typeof slot>;

const group = z.object({
  id: z.string(),
  seats: z.int(),
  seatsLeft: z.int(),
  joined: z.boolean(),
  /** The meetings that a child joining now would take and pay for. */
  lessonsLeft: z.int(),
  nextLessonDateTime: instant.nullable(),
  /** The first meeting with this teacher at `times`, if earlier ones are with another or at others. */
  timesFromDateTime: instant.nullable(),
  times: z.array(slotKey.extend({ startTime: instant, ...slotNotes.shape })),
  ...verdict.shape,
});
export type Group = z.infer<typeof group>;

const timeSlots = z.object({
  id: z.string(),
  teacherId: z.string(),
  timeSlots: z.record(z.enum(WEEKDAYS), z.array(slot)),
  zoneId: added(z.string()),
  /** The teacher's groups of that course, for a GROUP enrollment. */
  groups: added(z.array(group)),
});
export type TeachingTimeSlots = z.infer<typeof timeSlots>;

const timeOfDay = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/);
const asSeenBy = { enrollmentId: added(optional(id)) };

/** `booked` is the wanted state, so that a resent request is harmless. */
const toggle = slotKey.extend({ id, enrollmentId: id, booked: added(z.boolean().nullish()) });

export const teacherEndpoints = {
  'POST /teacher/detail/list': {
    summary:
      'Teachers; with `courseId`, those who can be booked for that course, and with `enrollmentId`, at given times',
    access: 'parent',
    input: listRequest({
      filters: {
        country: filter(z.enum(COUNTRIES)),
        accent: filter(z.enum(ACCENTS)),
        level: filter(z.enum(TEACHER_LEVELS)),
        available: filter(yesOrNo),
        certified: filter(yesOrNo),
        courseId: added(filter(id)),
        /** Stands for the enrollment's course. The three filters below need it, and are on the parent's clock. */
        enrollmentId: added(filter(id)),
        days: added(filter(z.array(z.enum(WEEKDAYS)).max(WEEKDAYS.length))),
        from: added(filter(timeOfDay)),
        until: added(filter(timeOfDay)),
      },
      sorts: ['createdDateTime', 'rank', 'fee', 'nickname'],
      search: 'nickname',
    }),
    output: pageOf(teacher),
  },
  'GET /teacher/findById': { summary: 'One teacher', access: 'parent', input: byId.extend(asSeenBy), output: teacher },
  'GET /teachingTimeSlots/findById': {
    summary: "A teacher's week, by its id",
    access: 'parent',
    input: byId.extend(asSeenBy),
    output: timeSlots,
  },
  'GET /teachingTimeSlots/findByTeacherId': {
    summary: "A teacher's week",
    access: 'parent',
    input: z.object({ teacherId: id, ...asSeenBy }),
    output: timeSlots,
  },
  'PUT /teachingTimeSlots/updateInfo': {
    summary: 'Open and close slots; bookings are never dropped',
    access: 'teacher',
    audit: true,
    input: byId.extend({
      timeSlots: z.partialRecord(
        z.enum(WEEKDAYS),
        z.array(z.object({ index: slotKey.shape.index, status: z.enum(SLOT_STATUSES) })).max(SLOTS_PER_DAY),
      ),
    }),
    output: timeSlots,
  },
  'PUT /teachingTimeSlots/timeSlot/toggleBooked': {
    summary: 'Book or release a weekly slot, or a seat in its group',
    access: 'parent',
    input: toggle.extend(previewed),
    output: slot,
  },
  'POST /teachingTimeSlots/timeSlot/toggleBooked/preview': previewOf('booking or releasing a weekly slot', toggle),
} as const satisfies EndpointTable;
