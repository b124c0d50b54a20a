import type { Parsed } from '../../../contract/api.ts';
import { countBooked } from '../../modules/arrangements/catalog-changes.ts';
import { listMeetingsOfTeachers } from '../../modules/arrangements/meetings.ts';
import { DEFAULT_PICTURES } from '../../modules/images/default-pictures.ts';
import { closeSlots, listOfferedSlots } from '../../modules/slots/offered-slots.ts';
import { listTimesOfTeacher } from '../../modules/slots/weekly-times.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import {
  createTeacher,
  eraseTeacher,
  getTeacher,
  lockTeachers,
  setCertificates,
  setCourses,
  updateTeacher,
} from '../../modules/teachers/teachers.ts';
import { replanAfterCommit } from '../../planner/due.ts';
import { listPupils } from '../../planner/requests.ts';
import { offerAfterCommit } from '../../planner/waitlists.ts';
import type { Context } from '../../platform/context.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { getZone } from '../../platform/zones.ts';
import { changeTeacherZone } from '../timetable/change-teacher-zone.ts';
import { DEFAULT_PRICE, resolvePrice } from './prices.ts';

export function addTeacher(
  ctx: StaffContext,
  { requestId, ...given }: Parsed<'POST /console/teacher'>,
): Promise<string> {
  const usual = {
    avatar: DEFAULT_PICTURES.teacher,
    introduction: { en: '' },
    certified: false,
    courseIds: [],
    certificates: [],
  };
  return transact(ctx, (tx) =>
    createOnce(tx, 'teachers', requestId, (id) =>
      createTeacher(tx, {
        ...usual,
        ...given,
        id,
        zoneId: getZone(given.zoneId),
        rate: resolvePrice(tx, given.rate, DEFAULT_PRICE),
      }),
    ),
  );
}

/** Booked lessons keep their cost, and weekly times stay when a course is taken from the teacher. */
export function changeTeacher(
  ctx: StaffContext,
  { teacherId, zoneId, courseIds, certificates, ...given }: Parsed<'PUT /console/teacher'>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    // This comes first, since it locks the parents of the teacher's pupils.
    if (zoneId) await changeTeacherZone(tx, teacherId, getZone(zoneId));
    await lockTeachers(tx, [teacherId]);
    const old = await getTeacher(tx, teacherId);
    if (old.archived && given.available) throw new Refusal('TEACHER_ARCHIVED');
    const priceFactor = resolvePrice(tx, given.rate, old.rate);
    await updateTeacher(tx, teacherId, { ...given, rate: priceFactor });
    if (priceFactor !== old.rate) await replanAfterCommit(tx, await listPupils(tx, teacherId));
    if (courseIds) await setCourses(tx, teacherId, courseIds);
    if (certificates) await setCertificates(tx, teacherId, certificates);
    await offerAfterCommit(tx, { teacherIds: [teacherId] });
  });
}

/** Archiving also makes a teacher unavailable, so every rule that checks availability covers archived teachers. */
export function archiveTeacher(ctx: Context, id: string, archived: boolean): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockTeachers(tx, [id]);
    if ((await getTeacher(tx, id)).archived === archived) return;
    if (archived) await refuseWhileTeaching(tx, id);
    await updateTeacher(tx, id, { archived, available: !archived });
    await offerAfterCommit(tx, { teacherIds: [id] });
  });
}

export function deleteTeacher(ctx: Context, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockTeachers(tx, [id]);
    await getTeacher(tx, id);
    if (await tx.db.selectFrom('staff').select('id').where('teacherId', '=', id).executeTakeFirst())
      throw new Refusal('TEACHER_LOGIN_KEPT');
    await closeSlots(tx, id, [...(await listOfferedSlots(tx, id))]);
    await eraseTeacher(tx, id);
  });
}

async function refuseWhileTeaching(ctx: Context, id: string): Promise<void> {
  const weekly = await listTimesOfTeacher(ctx, id);
  const lessons = await countBooked(ctx, 'teacherId', id);
  // A group that the teacher has given up still counts until the date of that change.
  const meetings = await listMeetingsOfTeachers(ctx, [id], ctx.now, null);
  const groups = new Set([...weekly, ...meetings].flatMap(({ groupId }) => groupId ?? [])).size;
  if (weekly.length + groups + lessons === 0) return;
  throw new Refusal('TEACHER_STILL_TEACHES', {
    times: weekly.filter(({ groupId }) => !groupId).length,
    groups,
    lessons,
  });
}
