import { sql } from 'kysely';
import type { Needs } from '../../../contract/api.ts';
import { isRoomOpen, roomUrl } from '../../modules/classroom/venue.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { FAMILY_NAME } from '../console/family-name.ts';
import { shown } from '../wording.ts';

/** Newest first, since staff can still help a lesson that is under way. */
export async function viewCallsForHelp(ctx: StaffContext, limit: number): Promise<Needs['help']> {
  const rows = await ctx.db
    .selectFrom('roomHelp')
    .innerJoin('meetings', 'meetings.id', 'roomHelp.meetingId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .leftJoin('arrangements', 'arrangements.id', 'roomHelp.arrangementId')
    .leftJoin('students', 'students.id', 'arrangements.studentId')
    .leftJoin('parents', 'parents.id', 'arrangements.parentId')
    .select(['roomHelp.id', 'roomHelp.meetingId', 'askedAt', 'meetings.startsAt', 'meetings.endsAt', 'meetings.seats'])
    .select(['live', 'classroom', 'classroomUrl', 'teachers.nickname as teacher', 'students.nickname as child'])
    .select([
      'parents.id as familyId',
      FAMILY_NAME.as('familyName'),
      'mobile',
      sql<number>`count(*) over ()`.as('total'),
    ])
    .where('handledAt', 'is', null)
    .orderBy('askedAt', 'desc')
    .orderBy('roomHelp.id')
    .limit(limit)
    .execute();
  const items = rows.map((row) => {
    const { id, meetingId, teacher, child, familyId, familyName, mobile } = row;
    return {
      ...{
        id,
        meetingId,
        teacher,
        child,
        mobile,
        askedAt: shown(ctx, row.askedAt),
        startsAt: shown(ctx, row.startsAt),
      },
      family: familyId ? { id: familyId, name: familyName } : null,
      watchUrl: row.live && isRoomOpen(ctx.now, row) ? roomUrl(ctx, 'watch', meetingId) : null,
      ownLink: row.classroomUrl,
    };
  });
  return { total: rows[0]?.total ?? 0, items };
}
