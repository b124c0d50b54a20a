import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { CHANNELS, NOTICE_KINDS, NOTICE_TOPICS, WECHAT_REACHES } from '../enums.ts';
import { id, instant, nothing, optional } from '../fields.ts';
import { listRequest, pageOf } from '../lists.ts';

export const notice = z.object({
  id: z.string(),
  kind: z.enum(NOTICE_KINDS),
  title: z.string(),
  text: z.string(),
  /** The path of the screen that the notice leads to. */
  link: z.string(),
  read: z.boolean(),
  createdDateTime: instant,
});
export type Notice = z.infer<typeof notice>;

const switches = z.object({
  /** How notices reach the parent outside the app when WeChat does not. SMS carries only the urgent ones. */
  channel: z.enum(['MAIL', 'SMS', 'NONE']),
  topics: z.record(z.enum(NOTICE_TOPICS), z.boolean()),
  /** Whether WeChat reaches the parent, as last known. `GET /notice/wechat` asks WeChat. */
  wechat: z.enum(WECHAT_REACHES),
  /** The routes that each topic's notices take while it is on. INBOX is for those that nothing else carries. */
  routes: z.record(z.enum(NOTICE_TOPICS), z.array(z.enum([...CHANNELS, 'INBOX']))),
});
export type NoticeSwitches = z.infer<typeof switches>;

const unread = z.object({ count: z.int() });

export const calendarFeed = z.object({ url: z.string() });

export const noticeEndpoints = {
  'POST /notice/list': {
    summary: 'The inbox: every notice that is still true, worded for its reader',
    access: 'parent',
    added: true,
    input: listRequest({ filters: {}, sorts: ['createdDateTime'] }),
    output: pageOf(notice),
  },
  'GET /notice/countUnread': {
    summary: 'How many notices of the inbox are unread',
    access: 'parent',
    added: true,
    input: nothing,
    output: unread,
  },
  'PUT /notice/read': {
    summary: 'Mark notices as read: all, or those created up to `until`',
    access: 'parent',
    added: true,
    input: z.object({ until: optional(instant) }),
    output: unread,
  },
  'GET /notice/switches': {
    summary: 'Which topics are sent outside the app, and by which route',
    access: 'parent',
    added: true,
    input: nothing,
    output: switches,
  },
  'PUT /notice/switches': {
    summary: 'Switch the WeChat messages, mail and SMS of the named topics on or off',
    access: 'parent',
    added: true,
    input: z.object({ topics: z.partialRecord(z.enum(NOTICE_TOPICS), z.boolean()).default({}) }),
    output: switches,
  },
  'POST /notice/unsubscribe': {
    summary: "Opt out of promotions, with the key from a promotion's mail in place of a login",
    access: 'public',
    added: true,
    input: z.object({ key: id }),
    output: z.null(),
  },
  'GET /notice/wechat': {
    summary: "Ask WeChat whether she follows the school's account, and give its QR code",
    access: 'parent',
    added: true,
    input: nothing,
    output: z.object({ reach: z.enum(WECHAT_REACHES), qrCode: z.string().nullable() }),
  },
  'GET /parent/calendarFeed': {
    summary: "The secret address of the family's iCalendar feed",
    access: 'parent',
    added: true,
    input: nothing,
    output: calendarFeed,
  },
  'POST /parent/calendarFeed/reset': {
    summary: 'Give the feed a new address. The old one stops working',
    access: 'parent',
    added: true,
    input: nothing,
    output: calendarFeed,
  },
} as const satisfies EndpointTable;
