import { z } from 'zod';
import {
  ANNOUNCEMENT_KINDS,
  ANNOUNCEMENT_LIMITS as MAX,
  ANNOUNCEMENT_MISSES,
  ANNOUNCEMENT_OUTCOMES,
} from '../../announcements.ts';
import type { EndpointTable } from '../../endpoint.ts';
import { CHANNELS, LANGUAGES } from '../../enums.ts';
import { FAMILY_VIEWS, NO_ADVISOR } from '../../family-views.ts';
import { calendarDate, edited, id, instant, text } from '../../fields.ts';
import { filter, pageOf } from '../../lists.ts';
import { paging } from './families.ts';
import { localized, requestId } from './fields.ts';
import { familyName } from './teaching.ts';

const kind = z.enum(ANNOUNCEMENT_KINDS);

const audience = z.discriminatedUnion('to', [
  z.object({ to: z.literal('EVERYONE') }),
  z.object({
    to: z.literal('VIEW'),
    view: z.enum(FAMILY_VIEWS),
    filters: z
      .strictObject({ courseId: id, teacherId: id, advisorId: z.union([z.literal(NO_ADVISOR), id]) })
      .partial()
      .optional(),
  }),
  z.object({ to: z.literal('GROUP'), groupId: id }),
  z.object({ to: z.literal('TEACHER'), teacherId: id }),
]);
export type Audience = z.infer<typeof audience>;

/** The title becomes a mail's subject, so a pasted line break is read as a space. */
const titleText = text(MAX.title, 'ANNOUNCEMENT_TOO_LONG').overwrite((typed) =>
  typed.replace(/\s*[\p{Cc}\p{Zl}\p{Zp}]\s*/gu, ' '),
);
const bodyText = text(MAX.body, 'ANNOUNCEMENT_TOO_LONG');

/** Any one language is enough. */
const inLanguages = (each: z.ZodString) => z.object({ en: each, 'zh-CN': each.optional(), 'zh-TW': each.optional() });

const wording = z.object({ kind, title: inLanguages(titleText), body: inLanguages(bodyText) });

/** Such as `2027-01-12T19:00`, on the caller's clock. Null means now. */
const sendAt = z
  .string()
  .regex(/^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d$/)
  .refine((typed) => calendarDate.safeParse(typed.slice(0, 10)).success)
  .nullable();

const announcementFields = wording.extend({ audience, sendAt });
export type AnnouncementFields = z.infer<typeof announcementFields>;

const announcement = z.object({
  id: z.string(),
  kind,
  title: localized,
  body: localized,
  audience,
  /** The names of the records that its audience refers to, such as a group's course and teacher. */
  audienceNames: z.array(z.string()),
  status: z.enum(['SCHEDULED', 'SENT', 'CANCELED']),
  /** When the announcement was sent, or the time for which it is or was scheduled. */
  dateTime: instant,
  /** Who wrote it, or changed it last. */
  author: z.string(),
  /** How many families' messages had each outcome. All are 0 until the announcement is sent. */
  outcomes: z.record(z.enum(ANNOUNCEMENT_OUTCOMES), z.int()),
  /** Inbox entries, and how many of those have been seen. */
  inboxes: z.int(),
  seen: z.int(),
});
export type Announcement = z.infer<typeof announcement>;

const reach = announcement.pick({ audienceNames: true }).extend({
  families: z.int(),
  inboxes: z.int(),
  /** Each family is counted once: under the channel that will be tried for it, or under the reason that none will. */
  routes: z.record(z.enum([...CHANNELS, ...ANNOUNCEMENT_MISSES]), z.int()),
  /** How many of those who get it read each language. */
  languages: z.record(z.enum(LANGUAGES), z.int()),
  /** The channels that can carry this kind at this school. */
  channels: z.array(z.enum(CHANNELS)),
  unreached: pageOf(familyName.extend({ reason: z.enum(ANNOUNCEMENT_MISSES) })),
});
export type AnnouncementReach = z.infer<typeof reach>;

const recipient = familyName.extend({
  outcome: z.enum(ANNOUNCEMENT_OUTCOMES),
  /** The channel by which the message was sent, or last tried. */
  channel: z.enum(CHANNELS).nullable(),
  failure: z.string().nullable(),
  seen: z.boolean(),
});
export type AnnouncementRecipient = z.infer<typeof recipient>;

const one = z.object({ announcementId: id });

export const announcementEndpoints = {
  'POST /console/announcement/list': {
    summary: 'Announcements, the latest first',
    access: 'staff',
    input: paging,
    output: pageOf(announcement),
  },
  'GET /console/announcement': {
    summary: 'An announcement, with counts of what became of it',
    access: 'staff',
    input: one,
    output: announcement,
  },
  'POST /console/announcement/family/list': {
    summary: 'The families that it was sent to, each with what became of its message',
    access: 'staff',
    input: one.extend({ outcome: filter(z.enum(ANNOUNCEMENT_OUTCOMES)), ...paging.shape }),
    output: pageOf(recipient),
  },
  'POST /console/announcement/preview': {
    summary: 'How many families it would reach now, by which channel, and a page of those that no channel reaches',
    access: 'staff',
    input: paging.extend({ kind, audience }),
    output: reach,
  },
  'POST /console/announcement/test': {
    summary: 'Mail it to the caller, once in each language that it is written in',
    access: 'staff',
    input: wording,
    output: z.object({ to: z.string(), languages: z.array(z.enum(LANGUAGES)) }),
  },
  'POST /console/announcement': {
    summary: 'Send an announcement, now or at `sendAt`. Its families are those of its audience at that time',
    access: 'staff',
    audit: true,
    input: announcementFields.extend({ sendAt: sendAt.optional(), requestId }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/announcement': {
    summary: 'Change one that is scheduled. A `sendAt` of null sends it now',
    access: 'staff',
    audit: true,
    input: announcementFields.partial().extend({ ...one.shape, ...edited }),
    output: z.null(),
  },
  'POST /console/announcement/cancel': {
    summary: 'Cancel one that is scheduled',
    access: 'staff',
    audit: true,
    input: one,
    output: z.null(),
  },
} as const satisfies EndpointTable;
