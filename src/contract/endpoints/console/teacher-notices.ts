import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { nothing } from '../../fields.ts';
import { calendarFeed, notice } from '../notices.ts';

/** Each of these calls is about the caller's own teaching, and is forbidden to staff who do not teach. */
export const teacherNoticeEndpoints = {
  'GET /console/me/timetableChanges': {
    summary: "The last week's bookings, moves and cancellations of the caller's coming lessons",
    access: 'teacher',
    input: nothing,
    output: z.array(notice.pick({ id: true, text: true, createdDateTime: true })),
  },
  'GET /console/me/calendarFeed': {
    summary: "The secret address of the caller's iCalendar feed",
    access: 'teacher',
    input: nothing,
    output: calendarFeed,
  },
  'POST /console/me/calendarFeed/reset': {
    summary: 'Give the feed a new address. The old one stops working',
    access: 'teacher',
    audit: true,
    input: nothing,
    output: calendarFeed,
  },
} as const satisfies EndpointTable;
