import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { isEnrolled } from '../../../contract/transitions.ts';
import { listGroupMeetings } from '../../modules/arrangements/meetings.ts';
import { getEnrollment, listEnrollments, type EnrollmentRow } from '../../modules/enrollments/enrollments.ts';
import { nextWeek, tenureOfPick } from '../../modules/enrollments/timing.ts';
import { listRunningGroups, takeSeat } from '../../modules/groups/groups.ts';
import { listOfferedSlots } from '../../modules/slots/offered-slots.ts';
import { overlapsAny, slotsCovered, type Recurrence } from '../../modules/slots/week.ts';
import {
  bookWeeklyTime,
  listTimesOfTeacher,
  listWeeklyTimes,
  releaseWeeklyTimes,
  type WeeklyTime,
} from '../../modules/slots/weekly-times.ts';
import { getTeacher, teaches, type TeacherRow } from '../../modules/teachers/teachers.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockFamily } from './lock-family.ts';
import { releasePlaces, withdrawFrom } from './places.ts';
import { planArrangements } from './plan-arrangements.ts';

interface Toggle {
  enrollmentId: string;
  teacherId: string;
  slot: number;
  /** The wanted state. Without it, the slot flips. */
  booked?: boolean | null;
}

interface Choice {
  enrollment: EnrollmentRow;
  teacher: TeacherRow;
  slot: number;
  /** The parent's. */
  zoneId: string;
  own: WeeklyTime[];
}

export function toggleSlot(
  ctx: Context,
  parentId: string,
  { enrollmentId, teacherId, slot, booked }: Toggle,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const { zoneId } = await lockFamily(tx, parentId, teacherId);
    const enrollment = await getEnrollment(tx, parentId, enrollmentId);
    const teacher = await getTeacher(tx, teacherId);
    if (!isEnrolled(enrollment.status)) throw new Refusal('WRONG_ENROLLMENT_STATUS');

    const own = (await listWeeklyTimes(tx, parentId)).filter((time) => time.enrollmentId === enrollmentId);
    const held = own.find((time) => time.teacherId === teacherId && covers(time, slot));
    if (booked === Boolean(held)) return;
    if (enrollment.trial && enrollment.status === 'STARTED') throw new Refusal('TRIAL_ALREADY_BOOKED');

    const choice = { enrollment, teacher, slot, zoneId, own };
    if (held) await release(tx, choice, held);
    else if (!teacher.available) throw new Refusal('TEACHER_UNAVAILABLE');
    else await (enrollment.type === 'GROUP' ? joinGroup(tx, choice) : bookTime(tx, choice));
    if (enrollment.status === 'STARTED') await planArrangements(tx, parentId);
  });
}

async function release(ctx: Context, { enrollment, zoneId }: Choice, time: WeeklyTime): Promise<void> {
  await withdrawFrom(ctx, enrollment, nextWeek(ctx, zoneId), time.groupId ? undefined : time);
  await (time.groupId ? releasePlaces(ctx, enrollment) : releaseWeeklyTimes(ctx, 'id', time.id));
}

async function bookTime(ctx: Context, choice: Choice): Promise<void> {
  const { enrollment, teacher, slot, zoneId, own } = choice;
  const duration = enrollment.lessonDuration;
  if (!(await teaches(ctx, teacher.id, enrollment.courseId))) throw new Refusal('TEACHER_UNAVAILABLE');
  const offered = await listOfferedSlots(ctx, teacher.id);
  if (!slotsCovered(slot, duration).every((each) => offered.has(each))) throw new Refusal('SLOT_NOT_OFFERED');

  // A trial is one lesson, so a new pick replaces the last.
  if (enrollment.trial) await releasePlaces(ctx, enrollment);
  else if (own.length >= ctx.settings.maxWeeklyTimes)
    throw new Refusal('TOO_MANY_SLOTS', { max: ctx.settings.maxWeeklyTimes });
  await refuseOverlap(ctx, choice, [{ slot, duration, zoneId: teacher.zoneId }]);
  await bookWeeklyTime(ctx, {
    teacherId: teacher.id,
    slot,
    duration,
    enrollmentId: enrollment.id,
    ...tenureOfPick(ctx, enrollment, zoneId),
  });
}

async function joinGroup(ctx: Context, choice: Choice): Promise<void> {
  const { enrollment, teacher, slot, zoneId, own } = choice;
  const times = await listTimesOfTeacher(ctx, teacher.id);
  const groupId = times.find((time) => covers(time, slot))?.groupId;
  const group = (await listRunningGroups(ctx, teacher.id, enrollment.courseId)).find(({ id }) => id === groupId);
  if (!group) throw new Refusal('SLOT_NOT_OFFERED');
  if (own.length > 0) throw new Refusal('ALREADY_IN_GROUP');
  if ((await listGroupMeetings(ctx, group.id, nextWeek(ctx, zoneId))).length === 0) throw new Refusal('GROUP_ENDED');

  await refuseOverlap(
    ctx,
    choice,
    times.filter((time) => time.groupId === group.id).map((time) => ({ ...time, zoneId: teacher.zoneId })),
  );
  await takeSeat(ctx, group, enrollment.id, tenureOfPick(ctx, enrollment, zoneId));
}

async function refuseOverlap(ctx: Context, { enrollment, zoneId }: Choice, wanted: Recurrence[]): Promise<void> {
  const ofChild = (await listEnrollments(ctx, enrollment.parentId)).filter(
    ({ studentId }) => studentId === enrollment.studentId,
  );
  const others = (await listWeeklyTimes(ctx, enrollment.parentId)).filter((time) =>
    ofChild.some(({ id }) => id === time.enrollmentId),
  );
  if (wanted.some((time) => overlapsAny(time, others, nextWeek(ctx, zoneId)))) throw new Refusal('SLOT_OVERLAPS');
}

function covers(time: { slot: number; duration: number }, slot: number): boolean {
  return slotsCovered(time.slot, time.duration).includes(slot);
}
