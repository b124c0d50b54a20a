import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { CANCEL_REASONS, CURRENCIES, MESSAGE_KINDS, RECHARGE_FLAGS, UNREACHABLE_CAUSES } from '../../enums.ts';
import { calendarDate, id, instant, nothing, optional, plainDate } from '../../fields.ts';
import { WARNING_KINDS } from '../../warnings.ts';
import { claim } from './claims.ts';
import { attendance } from './classroom.ts';
import { familyName, meeting } from './teaching.ts';

/** The oldest few, and how many there are in all. */
function waiting<Item extends z.ZodType>(item: Item): z.ZodObject<{ total: z.ZodInt; items: z.ZodArray<Item> }> {
  return z.object({ total: z.int(), items: z.array(item) });
}

const lesson = z.object({
  /** The arrangement's id. */
  id: z.string(),
  meetingId: z.string(),
  startsAt: instant,
  child: z.string(),
  teacher: z.string(),
  family: familyName,
});

/** To add a kind, add it here. The compiler then asks for its query and for its row on the screen. */
const needs = z.object({
  /** Presses of Help in a built-in room, newest first. */
  help: waiting(
    z.object({
      id: z.string(),
      askedAt: instant,
      meetingId: z.string(),
      startsAt: instant,
      teacher: z.string(),
      /** These three are null if it was the teacher who asked. */
      child: z.string().nullable(),
      family: familyName.nullable(),
      mobile: z.string().nullable(),
      /** While the room is open. */
      watchUrl: z.string().nullable(),
      /** The teacher's own link, which the room has offered. */
      ownLink: z.string().nullable(),
    }),
  ),
  /** What is wrong with the installation, most serious first. Each warning ends by itself. */
  warnings: waiting(
    z.object({
      id: z.string(),
      kind: z.enum(WARNING_KINDS),
      /** Which provider or timed task, or empty. */
      subject: z.string(),
      /** In English, for whoever runs the server. */
      reason: z.string(),
      since: instant,
      lastAt: instant,
    }),
  ),
  claims: waiting(claim),
  /** Leaves out refunds that only wait for the provider. */
  refunds: waiting(
    z.object({ id: z.string(), step: z.enum(['DECIDE', 'PAY', 'FAILED']), askedAt: instant, family: familyName }),
  ),
  flaggedPayments: waiting(
    z.object({
      id: z.string(),
      flag: z.enum(RECHARGE_FLAGS),
      paid: z.number(),
      currency: z.enum(CURRENCIES),
      createdAt: instant,
      family: familyName,
    }),
  ),
  disputes: waiting(lesson.extend({ cancelReason: z.enum(CANCEL_REASONS), canceledAt: instant, attendance })),
  unrecorded: waiting(meeting),
  /** Due today or earlier, by the school's calendar. The viewer's own families come first. */
  followUps: waiting(
    z.object({
      id: z.string(),
      family: familyName,
      date: plainDate,
      isOverdue: z.boolean(),
      advisor: z.string().nullable(),
      /** The latest note. */
      note: z.string().nullable(),
    }),
  ),
  lowRatings: waiting(lesson.extend({ rank: z.int(), feedback: z.string().nullable() })),
  feedback: waiting(
    z.object({
      id: z.string(),
      name: z.string(),
      phone: z.string(),
      message: z.string(),
      createdAt: instant,
      family: familyName.nullable(),
    }),
  ),
  failedMessages: waiting(
    z.object({
      id: z.string(),
      /** ACCOUNT is about a login or an address. UNREACHABLE is not a message, but a family that can get none. */
      kind: z.enum(MESSAGE_KINDS),
      /** A name, else an address. */
      to: z.string(),
      familyId: z.string().nullable(),
      failure: z.string().nullable(),
      /** Set if the recipient cannot be reached, and null if the tries ran out. */
      unreachable: z.enum(UNREACHABLE_CAUSES).nullable(),
      /** Where a notice went in place of the account's own address, as a receipt may. */
      otherAddress: z.string().nullable(),
      createdAt: instant,
    }),
  ),
});
export type Needs = z.infer<typeof needs>;

export const todayEndpoints = {
  'GET /console/today/meetings': {
    summary: "Every teacher's meetings on a date",
    access: 'staff',
    input: z.object({ date: optional(calendarDate) }),
    output: z.array(meeting),
  },
  'GET /console/today/needs': { summary: 'What waits for a person', access: 'staff', input: nothing, output: needs },
  'PUT /console/today/rating': {
    summary: 'Take a low rating off Today',
    access: 'staff',
    audit: true,
    input: z.object({ arrangementId: id }),
    output: z.null(),
  },
  'PUT /console/today/feedback': {
    summary: 'Take feedback off Today',
    access: 'staff',
    audit: true,
    input: z.object({ feedbackId: id }),
    output: z.null(),
  },
  'PUT /console/today/messages': {
    summary: 'Take failed messages off Today. They are not sent again',
    access: 'staff',
    audit: true,
    input: z.object({ messageIds: z.array(id).min(1).max(100) }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
