import ical, { ICalEventStatus } from 'ical-generator';
import { findRecipient, type Recipient } from '../../modules/notices/recipients.ts';
import { before, DAY, HOUR, SECOND } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { say } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import { lessonFullName } from '../wording.ts';

const HISTORY = 90 * DAY;

/** RFC 5545 requires at least one component. An empty calendar gets a time zone, which no calendar app shows. */
const UTC_ZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
].join('\r\n');

interface Event {
  id: string;
  revision: number;
  startsAt: Date;
  endsAt: Date;
  isCancelled: boolean;
  title: string;
  details: string[];
  link: string;
}

/** The feed in iCalendar format. Undefined if no feed has this secret, or if its owner may no longer log in. */
export async function viewCalendar(ctx: Context, secret: string): Promise<string | undefined> {
  const feed = await ctx.db
    .selectFrom('calendarFeeds')
    .leftJoin('staff', 'staff.id', 'calendarFeeds.staffId')
    .select(['parentId', 'teacherId'])
    .where('secret', '=', secret)
    .executeTakeFirst();
  const owner = feed && (await findRecipient(ctx, feed));
  if (!owner) return undefined;

  const { language } = owner;
  const events = await (feed.parentId ? listFamilyEvents : listTeacherEvents)(ctx, owner);
  const calendar = ical({
    name: say(ctx.settings.name, language),
    prodId: { company: 'Chalkbird', product: 'Timetable', language: 'EN' },
    ttl: HOUR / SECOND,
    events: events.map(({ id, revision, startsAt, endsAt, isCancelled, title, details, link }) => ({
      id,
      sequence: revision,
      stamp: ctx.now,
      start: startsAt,
      end: endsAt,
      status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      // Some calendars show a cancelled event like any other.
      summary: isCancelled ? m.feed_cancelled({ title }, { locale: language }) : title,
      description: [...details, ctx.publicUrl + link].filter(Boolean).join('\n'),
      url: ctx.publicUrl + link,
    })),
  });
  const text = calendar.toString();
  // The library leaves the last line unended, which strict readers refuse.
  return `${events.length > 0 ? text : text.replace(/END:VCALENDAR$/, `${UTC_ZONE}\r\n$&`)}\r\n`;
}

/** A calendar is often shared, so the classroom's link and passcode stay in the app. */
async function listFamilyEvents(ctx: Context, { id, language }: Recipient): Promise<Event[]> {
  const lessons = await selectLessons(ctx)
    .where('arrangements.parentId', '=', id)
    .where('arrangements.startsAt', '>', before(ctx.now, HISTORY))
    .execute();
  return lessons.map((lesson) => ({
    ...lesson,
    isCancelled: lesson.status === 'CANCELED',
    title: `${lesson.child} · ${say(lesson.courseName, language)}`,
    details: [lessonFullName(lesson, language), m.feed_teacher({ name: lesson.teacher }, { locale: language })],
    link: `/arrangement/${lesson.id}`,
  }));
}

/** One event a meeting. A one-to-one lesson uses its arrangement's id, which does not change when it is moved. */
async function listTeacherEvents(ctx: Context, { id, language }: Recipient): Promise<Event[]> {
  const since = before(ctx.now, HISTORY);
  const oneToOne = await selectLessons(ctx)
    .where('meetings.teacherId', '=', id)
    .where('meetings.startsAt', '>', since)
    .where('meetings.groupId', 'is', null)
    .execute();
  const ofGroups = await ctx.db
    .selectFrom('meetings')
    .innerJoin('groups', 'groups.id', 'meetings.groupId')
    .innerJoin('courses', 'courses.id', 'groups.courseId')
    .leftJoin('lessons', 'lessons.id', 'meetings.lessonId')
    .select(['meetings.id', 'meetings.revision', 'startsAt', 'endsAt', 'live', 'courses.name as courseName'])
    .select(['lessons.number as lessonNumber', 'lessons.name as lessonName'])
    .where('meetings.teacherId', '=', id)
    .where('startsAt', '>', since)
    .orderBy('startsAt')
    .execute();
  return [
    ...oneToOne.map((lesson) => ({
      ...lesson,
      isCancelled: lesson.status === 'CANCELED',
      title: `${lesson.child} · ${say(lesson.courseName, language)}`,
    })),
    ...ofGroups.map((meeting) => ({
      ...meeting,
      isCancelled: !meeting.live,
      title: say(meeting.courseName, language),
    })),
  ].map((event) => ({ ...event, details: [lessonFullName(event, language)], link: '/console/teach' }));
}

function selectLessons(ctx: Context) {
  return ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .select(['arrangements.id', 'arrangements.revision', 'arrangements.status'])
    .select(['arrangements.startsAt', 'arrangements.endsAt'])
    .select(['students.nickname as child', 'teachers.nickname as teacher', 'courses.name as courseName'])
    .select(['lessons.number as lessonNumber', 'lessons.name as lessonName'])
    .orderBy('arrangements.startsAt');
}
