// All that a room needs to know of the timetable. It is read again every second, for every open room at once.
import { sql } from 'kysely';
import type { Database } from '../../platform/database/database.ts';
import type { Localized } from '../../platform/texts/localized.ts';
import type { Venue } from './venue.ts';

export interface Seat {
  /** The arrangement's id. */
  id: string;
  parentId: string;
  name: string;
  avatar: string;
  isCanceled: boolean;
  isErased: boolean;
}

/** Times are milliseconds since 1970. */
export interface RoomFacts extends Venue {
  meetingId: string;
  startsAt: number;
  endsAt: number;
  isGroup: boolean;
  isLive: boolean;
  teacherId: string;
  teacherName: string;
  teacherAvatar: string;
  passcode: string | null;
  /** The id of the meeting whose room the teacher entered last. */
  teacherRoom: string | null;
  courseName: Localized;
  lessonName: Localized | null;
  lessonNumber: number | null;
  /** Changes whenever the lesson's slides do. */
  slidesVersion: string | null;
  pupils: Seat[];
  next: { meetingId: string; startsAt: number; seats: number } | null;
}

/** Each meeting's `RoomFacts` as JSON text, so that unchanged facts cost only a comparison. */
export async function readFacts(db: Database, meetingIds: string[]): Promise<Map<string, string>> {
  const { rows } = await sql<{ id: string; facts: string }>`
    select meetings.id, json_build_object(
      'meetingId', meetings.id, 'seats', meetings.seats, 'isGroup', meetings.group_id is not null,
      'startsAt', extract(epoch from meetings.starts_at) * 1000, 'endsAt', extract(epoch from meetings.ends_at) * 1000,
      'isLive', meetings.live, 'teacherId', teachers.id, 'teacherName', teachers.nickname,
      'teacherAvatar', teachers.avatar, 'classroom', classroom, 'classroomUrl', classroom_url, 'passcode', passcode,
      'teacherRoom', (select meeting_id from teacher_rooms where teacher_id = teachers.id),
      'courseName', courses.name, 'lessonName', lessons.name, 'lessonNumber', lessons.number,
      'slidesVersion', (select md5(string_agg(id::text, '' order by position)) from slides
        where lesson_id = lessons.id and position is not null),
      'pupils', array(
        select json_build_object(
          'id', arrangements.id, 'parentId', arrangements.parent_id, 'name', students.nickname,
          'avatar', students.avatar, 'isCanceled', status = 'CANCELED' or students.deleted_at is not null,
          'isErased', students.deleted_at is not null)
        from arrangements join students on students.id = student_id
        where meeting_id = meetings.id order by seat, arrangements.id),
      'next', (
        select json_build_object('meetingId', id, 'startsAt', extract(epoch from starts_at) * 1000, 'seats', seats)
        from meetings later
        where teacher_id = teachers.id and live
          and starts_at between meetings.ends_at and meetings.ends_at + interval '2 hours'
          and exists (select from arrangements where meeting_id = later.id and status = 'BOOKED')
        order by starts_at limit 1)
    )::text as facts
    from meetings
    join teachers on teachers.id = meetings.teacher_id
    left join groups on groups.id = meetings.group_id
    left join arrangements own on own.meeting_id = meetings.id and meetings.group_id is null
    left join enrollments on enrollments.id = own.enrollment_id
    join courses on courses.id = coalesce(groups.course_id, enrollments.course_id)
    left join lessons on lessons.id = coalesce(meetings.lesson_id, own.lesson_id)
    where meetings.id = any((select ${meetingIds}::uuid[])::uuid[])`.execute(db);
  return new Map(rows.map(({ id, facts }) => [id, facts]));
}

export function parseFacts(text: string): RoomFacts {
  return JSON.parse(text) as RoomFacts;
}

/** `id` is a meeting's, or that of an arrangement in it. */
export async function findMeetingId(db: Database, id: string): Promise<string> {
  const seat = await db.selectFrom('arrangements').select('meetingId').where('id', '=', id).executeTakeFirst();
  return seat?.meetingId ?? id;
}
