import { sql } from 'kysely';
import { admits } from '../../../contract/access.ts';
import type { Meeting, Pupil } from '../../../contract/api.ts';
import { maySeeChild } from '../../modules/arrangements/pupils.ts';
import { classroomOf, classroomUrlOf, isRoomOpen, roomUrl } from '../../modules/classroom/venue.ts';
import { imageIdOf } from '../../modules/images/images.ts';
import { refuseOtherTeacher, type StaffContext } from '../../modules/staff/staff-sessions.ts';
import { DEFAULT_AVATAR } from '../../modules/students/avatars.ts';
import { NOTE_COUNT } from '../../modules/students/notes.ts';
import { DAY } from '../../platform/clock.ts';
import { first, notFound } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { dateAt, instantAt } from '../../platform/zones.ts';
import { viewRoomRecords, type RoomRecord } from '../classroom/attendance.ts';
import { presentPupilsHomework } from '../homework/homework.ts';
import { matching } from '../paging.ts';
import { lessonFullName, shown } from '../wording.ts';
import { FAMILY_NAME } from './family-name.ts';

type MeetingRow = Awaited<ReturnType<ReturnType<typeof selectMeetings>['execute']>>[number];
type PupilRow = Awaited<ReturnType<typeof listPupils>>[number];

export async function viewMeeting(ctx: StaffContext, id: string): Promise<Meeting> {
  const row = await selectMeetings(ctx).where('meetings.id', '=', id).executeTakeFirstOrThrow(notFound);
  refuseOtherTeacher(ctx, row.teacherId);
  return first(await presentAll(ctx, [row]));
}

/** `midnight` is a wall time on the viewer's clock. */
export async function viewMeetingsOfDays(
  ctx: StaffContext,
  { midnight, days, teacherId }: { midnight: number; days: number; teacherId?: string },
): Promise<Meeting[]> {
  const rows = await selectMeetings(ctx)
    .where(matching({ 'meetings.teacherId': teacherId }))
    .where('meetings.startsAt', '>=', instantAt(midnight, ctx.viewer.zoneId))
    .where('meetings.startsAt', '<', instantAt(midnight + days * DAY, ctx.viewer.zoneId))
    .execute();
  return presentAll(ctx, rows);
}

/** The oldest `limit` of the meetings that have ended with an outcome missing. */
export async function viewUnrecorded(
  ctx: StaffContext,
  { limit, teacherId }: { limit: number; teacherId?: string },
): Promise<{ total: number; items: Meeting[] }> {
  const overdue = ctx.db
    .selectFrom('arrangements')
    .select('meetingId')
    .where('status', '=', 'BOOKED')
    .where('endsAt', '<=', ctx.now);
  const rows = await selectMeetings(ctx)
    .select(sql<number>`count(*) over ()`.as('total'))
    .where(matching({ 'meetings.teacherId': teacherId }))
    .where('meetings.id', 'in', overdue)
    .limit(limit)
    .execute();
  return { total: rows[0]?.total ?? 0, items: await presentAll(ctx, rows) };
}

/** A group's meeting has its own course and lesson. Any other takes them from its one child. */
function selectMeetings(ctx: StaffContext) {
  return ctx.db
    .selectFrom('meetings')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .leftJoin('groups', 'groups.id', 'meetings.groupId')
    .leftJoin('arrangements as own', (join) =>
      join.onRef('own.meetingId', '=', 'meetings.id').on('meetings.groupId', 'is', null),
    )
    .leftJoin('enrollments', 'enrollments.id', 'own.enrollmentId')
    .innerJoin('courses', (join) =>
      join.on(sql<boolean>`courses.id = coalesce(groups.course_id, enrollments.course_id)`),
    )
    .leftJoin('lessons', (join) => join.on(sql<boolean>`lessons.id = coalesce(meetings.lesson_id, own.lesson_id)`))
    .selectAll('meetings')
    .select(['teachers.nickname as teacher', 'classroomUrl', 'passcode', 'courses.name as courseName', 'courses.trial'])
    .select(['classroom', 'lessons.number as lessonNumber', 'lessons.name as lessonName'])
    .orderBy('meetings.startsAt')
    .orderBy('teachers.nickname')
    .orderBy('meetings.id');
}

/** For a former pupil, a teacher sees no photo, and only her own comments. */
function listPupils(ctx: StaffContext, meetingIds: string[]) {
  const isFollowed = maySeeChild(ctx);
  return ctx.db
    .selectFrom('arrangements')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .innerJoin('parents', 'parents.id', 'arrangements.parentId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .leftJoin('homework', 'homework.arrangementId', 'arrangements.id')
    .leftJoinLateral(
      (outer) =>
        outer
          .selectFrom('arrangements as earlier')
          .innerJoin('meetings', 'meetings.id', 'earlier.meetingId')
          .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
          .select(['earlier.remark', 'earlier.startsAt', 'teachers.nickname'])
          // The condition on the family excludes no row, but lets PostgreSQL use its index.
          .whereRef('earlier.parentId', '=', 'arrangements.parentId')
          .whereRef('earlier.studentId', '=', 'arrangements.studentId')
          .whereRef('earlier.startsAt', '<', 'arrangements.startsAt')
          .where('earlier.status', '=', 'FINISHED')
          .where('earlier.remark', '<>', '')
          .where(sql<boolean>`(${isFollowed} or meetings.teacher_id = ${ctx.viewer.teacherId})`)
          .orderBy('earlier.startsAt', 'desc')
          .limit(1)
          .as('last'),
      (join) => join.onTrue(),
    )
    .selectAll('arrangements')
    .select(['students.nickname', 'students.avatar', FAMILY_NAME.as('familyName'), isFollowed.as('isFollowed')])
    .select(['students.deletedAt', NOTE_COUNT.as('noteCount')])
    .select(['last.remark as lastRemark', 'last.startsAt as lastAt', 'last.nickname as lastTeacher'])
    .select(['lessons.homework as ownHomework', 'homework.text as homework', 'homework.handedInAt'])
    .where('arrangements.meetingId', 'in', meetingIds)
    .orderBy('arrangements.seat')
    .orderBy('arrangements.id')
    .execute();
}

async function presentAll(ctx: StaffContext, rows: MeetingRow[]): Promise<Meeting[]> {
  const ids = rows.map(({ id }) => id);
  const pupils = ids.length > 0 ? await listPupils(ctx, ids) : [];
  const records = await viewRoomRecords(ctx, ids);
  return rows.map((row) => present(ctx, row, pupils, records.get(row.id)));
}

function present(ctx: StaffContext, row: MeetingRow, allPupils: PupilRow[], record?: RoomRecord): Meeting {
  const pupils = allPupils.filter(({ meetingId }) => meetingId === row.id);
  const isHeld = row.live && pupils.some(({ status }) => status !== 'CANCELED');
  return {
    id: row.id,
    state: stateOf(ctx, row, pupils),
    startsAt: shown(ctx, row.startsAt),
    endsAt: shown(ctx, row.endsAt),
    teacherId: row.teacherId,
    teacher: row.teacher,
    course: say(row.courseName, ctx.viewer.language),
    lesson: lessonFullName(row, ctx.viewer.language),
    isGroup: row.groupId !== null,
    isTrial: row.trial,
    classroom: classroomOf(row),
    classroomUrl: classroomUrlOf(ctx, row, 'teach', row.id),
    watchUrl: isHeld && isRoomOpen(ctx.now, row) ? roomUrl(ctx, 'watch', row.id) : null,
    passcode: row.passcode,
    attendance: record?.attendance ?? null,
    pupils: pupils.map((pupil) => presentPupil(ctx, pupil, record)),
  };
}

function stateOf({ now }: StaffContext, row: MeetingRow, pupils: PupilRow[]): Meeting['state'] {
  if (pupils.some(({ status }) => status === 'BOOKED')) {
    if (row.startsAt > now) return 'COMING';
    return row.endsAt > now ? 'UNDER_WAY' : 'UNRECORDED';
  }
  const wasHeld = pupils.some(
    ({ status, cancelReason }) => status === 'FINISHED' || (cancelReason === 'ABSENT_STUDENT' && row.startsAt <= now),
  );
  if (wasHeld) return 'RECORDED';
  return row.live && (pupils.length === 0 || row.startsAt > now) ? 'EMPTY' : 'CANCELED';
}

function presentPupil({ viewer }: StaffContext, row: PupilRow, record?: RoomRecord): Pupil {
  const { nickname, status, cancelReason, star, remark, recordings, lastRemark, lastAt, lastTeacher } = row;
  const avatar = row.isFollowed || !imageIdOf(row.avatar) ? row.avatar : DEFAULT_AVATAR;
  return {
    ...{ arrangementId: row.id, nickname, avatar, status, cancelReason, star, remark, recordings },
    roomStars: record?.pupils.get(row.id)?.stars ?? 0,
    seemsAbsent: record?.pupils.get(row.id)?.seemsAbsent ?? false,
    homework: presentPupilsHomework(row, viewer.language),
    card: row.isFollowed && !row.deletedAt ? { studentId: row.studentId, noteCount: row.noteCount } : null,
    lastComment:
      lastRemark && lastAt
        ? { remark: lastRemark, teacher: lastTeacher ?? '', date: dateAt(lastAt, viewer.zoneId) }
        : null,
    family: admits('staff', viewer.role) ? { id: row.parentId, name: row.familyName } : null,
  };
}
