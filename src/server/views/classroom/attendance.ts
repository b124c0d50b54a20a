import { sql } from 'kysely';
import type { Presence } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { classroomOf, CLOSES_AFTER, OPENS_BEFORE } from '../../modules/classroom/venue.ts';
import { isStillIn, joinVisits } from '../../modules/classroom/visits.ts';
import { after, before, earliest, latest, MINUTE, type Span } from '../../platform/clock.ts';
import { m } from '../../platform/texts/messages.ts';
import { shown } from '../wording.ts';

type MeetingRow = Awaited<ReturnType<typeof listOpened>>[number];
type SeatRow = Awaited<ReturnType<typeof listSeats>>[number];
type VisitRow = Awaited<ReturnType<typeof listVisits>>[number];

export interface RoomRecord {
  attendance: Presence[];
  /** By arrangement id. */
  pupils: Map<string, { stars: number; seemsAbsent: boolean }>;
}

/**
 * The rooms' records, by meeting id. A meeting has none before its room opens, or if it is held at the teacher's own
 * link.
 */
export async function viewRoomRecords(ctx: ParentContext, meetingIds: string[]): Promise<Map<string, RoomRecord>> {
  const meetings = meetingIds.length > 0 ? await listOpened(ctx, meetingIds) : [];
  const ids = meetings.map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const [seats, visits] = [await listSeats(ctx, ids), await listVisits(ctx, ids)];
  return new Map(
    meetings.flatMap((meeting) => {
      const own = visits.filter((visit) => visit.meetingId === meeting.id && isOfThisTime(visit, meeting));
      if (own.length === 0 && classroomOf(meeting) === 'LINK') return [];
      const children = seats.filter(({ meetingId }) => meetingId === meeting.id);
      return [[meeting.id, recordOf(ctx, meeting, children, own)] as const];
    }),
  );
}

/** One child's attendance, without that of classmates. */
export function attendanceOfChild(
  records: Map<string, RoomRecord>,
  { id, meetingId }: { id: string; meetingId: string },
): Presence[] | null {
  return records.get(meetingId)?.attendance.filter(({ arrangementId }) => (arrangementId ?? id) === id) ?? null;
}

function recordOf(ctx: ParentContext, meeting: MeetingRow, seats: SeatRow[], visits: VisitRow[]): RoomRecord {
  const visitsOf = (personId: string): VisitRow[] => visits.filter((visit) => visit.personId === personId);
  const adults = new Map<string, Pick<Presence, 'role' | 'name'>>();
  adults.set(meeting.teacherId, { role: 'TEACHER', name: meeting.teacher });
  for (const { personId, role, name } of visits) {
    const child = seats.find(({ parentId }) => parentId === personId)?.nickname ?? '';
    if (role !== 'PUPIL')
      adults.set(personId, { role, name: name ?? m.room_parent_of({ child }, { locale: ctx.viewer.language }) });
  }
  const present = (role: Presence['role']): Presence[] =>
    [...adults]
      .filter(([, adult]) => adult.role === role)
      .map(([id, adult]) => ({ ...adult, arrangementId: null, ...timesOf(ctx, meeting, visitsOf(id)) }));
  const children = seats.map(({ id, nickname }): Presence => {
    return { role: 'PUPIL', name: nickname, arrangementId: id, ...timesOf(ctx, meeting, visitsOf(id)) };
  });

  const wasInLesson = ({ enteredAt, lastSeenAt }: VisitRow): boolean =>
    enteredAt < meeting.endsAt && lastSeenAt >= meeting.startsAt;
  // After a call for help, the lesson may have gone on at the teacher's own link.
  const canTell =
    meeting.endsAt <= ctx.now &&
    !meeting.hadHelp &&
    visits.some((visit) => visit.role === 'TEACHER' && wasInLesson(visit));
  return {
    attendance: [...present('TEACHER'), ...children, ...present('WATCHER')],
    pupils: new Map(
      seats.map(({ id, stars }) => [
        id,
        { stars: stars ?? 0, seemsAbsent: canTell && !visitsOf(id).some(wasInLesson) },
      ]),
    ),
  };
}

function timesOf(ctx: ParentContext, lesson: Span, visits: VisitRow[]): Pick<Presence, 'stays' | 'minutes' | 'isHere'> {
  const closesAt = after(lesson.endsAt, CLOSES_AFTER);
  const stays = joinVisits(visits).map(({ startsAt, endsAt }) => ({ startsAt, endsAt: earliest(endsAt, closesAt) }));
  const inLesson = stays.map(({ startsAt, endsAt }) =>
    Math.max(0, minuteOf(earliest(endsAt, lesson.endsAt)) - minuteOf(latest(startsAt, lesson.startsAt))),
  );
  return {
    stays: stays.map(({ startsAt, endsAt }) => ({ from: shown(ctx, startsAt), until: shown(ctx, endsAt) })),
    minutes: inLesson.reduce((sum, minutes) => sum + minutes, 0),
    isHere: visits.some((visit) => isStillIn(ctx, visit)),
  };
}

/** Drops the seconds, as a screen does, so that a duration equals the difference between the times shown. */
function minuteOf(instant: Date): number {
  return Math.floor(instant.getTime() / MINUTE);
}

/** Whether a visit belongs to the lesson's present time. A moved lesson still has the visits to its old time. */
function isOfThisTime({ enteredAt }: VisitRow, { startsAt, endsAt }: Span): boolean {
  return enteredAt >= before(startsAt, OPENS_BEFORE) && enteredAt < after(endsAt, CLOSES_AFTER);
}

function listOpened({ db, now }: ParentContext, meetingIds: string[]) {
  return db
    .selectFrom('meetings')
    .innerJoin('teachers', 'teachers.id', 'teacherId')
    .select(['meetings.id', 'startsAt', 'endsAt', 'seats', 'teacherId', 'nickname as teacher', 'classroom'])
    .select(sql<boolean>`exists (select from room_help where meeting_id = meetings.id)`.as('hadHelp'))
    .where(sql<boolean>`meetings.id = any(${meetingIds})`)
    .where('startsAt', '<=', after(now, OPENS_BEFORE))
    .execute();
}

function listSeats({ db }: ParentContext, meetingIds: string[]) {
  return db
    .selectFrom('arrangements')
    .innerJoin('students', 'students.id', 'studentId')
    .leftJoin('roomPupils', 'roomPupils.arrangementId', 'arrangements.id')
    .select(['arrangements.id', 'meetingId', 'arrangements.parentId', 'nickname', 'stars'])
    .where(sql<boolean>`meeting_id = any(${meetingIds})`)
    .where('students.deletedAt', 'is', null)
    .orderBy('seat')
    .orderBy('arrangements.id')
    .execute();
}

function listVisits({ db }: ParentContext, meetingIds: string[]) {
  return db
    .selectFrom('roomVisits as visit')
    .leftJoin('teachers', 'teachers.id', 'visit.teacherId')
    .leftJoin('staff', 'staff.id', 'visit.staffId')
    .leftJoin('parents', 'parents.id', 'visit.parentId')
    .select(['meetingId', 'visit.role', 'enteredAt', 'lastSeenAt', 'hasLeft'])
    .select([
      sql<string>`coalesce(visit.teacher_id, arrangement_id, staff_id, parent_id)`.as('personId'),
      sql<
        string | null
      >`coalesce(teachers.nickname, staff.name, nullif(parents.nickname, ''), nullif(parents.name, ''))`.as('name'),
    ])
    .where(sql<boolean>`meeting_id = any(${meetingIds})`)
    .orderBy('enteredAt')
    .execute();
}
