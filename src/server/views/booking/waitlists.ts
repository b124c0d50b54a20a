import type { Slot, WaitlistEntry as Shown } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { effectiveFrom } from '../../modules/enrollments/timing.ts';
import { getTeacherWeek, type TeacherWeek, type Waiter } from '../../modules/slots/teacher-week.ts';
import { selectEntries, type WaitlistEntry } from '../../modules/waitlists/waitlists.ts';
import { judgeSlots } from '../../planner/bookable.ts';
import { readBookingState } from '../../planner/booking-state.ts';
import { refusalFor } from '../../planner/changes/times.ts';
import type { Effect } from '../../planner/effect.ts';
import { hasLapsed, lineForTime } from '../../planner/held-places.ts';
import { slotsAwaited } from '../../planner/waitlists.ts';
import { groupBy } from '../../platform/group-by.ts';
import { explain } from '../../platform/texts/refusals.ts';
import { matching } from '../paging.ts';
import { namesFrom } from '../timetable/enrollment-names.ts';
import { shown } from '../wording.ts';
import { slotCalendar } from './slot-calendar.ts';

export async function viewWaitlistEntries(ctx: ParentContext, id?: string): Promise<Shown[]> {
  const entries = await selectEntries(ctx.db)
    .where(matching({ 'waitlistEntries.parentId': ctx.viewer.id, 'waitlistEntries.id': id }))
    .where((eb) => eb('offeredUntil', 'is', null).or('offeredUntil', '>', ctx.now))
    .execute();
  const presented: Shown[] = [];
  for (const entry of entries) presented.push(await present(ctx, entry));
  return presented.sort((one, other) => Number(!one.heldUntil) - Number(!other.heldUntil));
}

/** For the grid: the child's position in this waiting list, or the position on joining it. */
export function waitlistPositionIn(
  ctx: ParentContext,
  line: Waiter[],
  isOwn: (waiter: Waiter) => boolean,
  canWait?: boolean,
): Slot['waitlist'] {
  const waiting = line.filter((waiter) => !hasLapsed(waiter, ctx.now));
  const ownEntry = waiting.find(isOwn);
  if (!ownEntry) return canWait ? { position: waiting.length + 1 } : undefined;
  const heldUntil = ownEntry.offeredUntil === null ? undefined : shown(ctx, new Date(ownEntry.offeredUntil));
  return { position: waiting.indexOf(ownEntry) + 1, entryId: ownEntry.id, heldUntil };
}

export function positionOf(ctx: ParentContext, teacher: TeacherWeek, { id, groupId }: WaitlistEntry): number {
  const own = teacher.waitlist.find((waiter) => waiter.id === id);
  const line = own
    ? lineForTime(teacher, own.slot, own.duration)
    : teacher.groups.find((group) => group.id === groupId)?.waitlist;
  return waitlistPositionIn(ctx, line ?? [], (waiter) => waiter.id === id)?.position ?? 1;
}

export async function isAnyAwaited(ctx: ParentContext, released: Effect['released']): Promise<boolean> {
  for (const [teacherId, times] of groupBy(released, (time) => time.teacherId)) {
    const teacher = await getTeacherWeek(ctx, teacherId);
    const lines = times.flatMap<Waiter>(({ slot, duration, groupId }) =>
      groupId
        ? (teacher.groups.find(({ id }) => id === groupId)?.waitlist ?? [])
        : lineForTime(teacher, slot, duration),
    );
    if (lines.length > 0) return true;
  }
  return false;
}

async function present(ctx: ParentContext, entry: WaitlistEntry): Promise<Shown> {
  const { id, enrollmentId, teacherId, groupId } = entry;
  const { zoneId, language } = ctx.viewer;
  const state = await readBookingState(ctx, ctx.viewer, teacherId, enrollmentId);
  const { teacher, enrollment, names } = state;
  const slots = slotsAwaited(teacher, entry);
  const calendar = slotCalendar(teacher.zoneId, zoneId, effectiveFrom(ctx, enrollment, zoneId));
  const [code] = slots
    .flatMap((slot) => judgeSlots(state)(teacher)(slot).obstacle ?? [])
    .filter((obstacle) => obstacle !== 'SLOT_TAKEN' && obstacle !== 'GROUP_FULL');
  return {
    ...{ id, enrollmentId, teacherId, groupId, ...namesFrom(ctx, names)(enrollmentId) },
    enrollmentStatus: enrollment.status,
    teacherNickname: teacher.nickname,
    times: slots.map(calendar).map(({ dayOfWeek, index, startTime }) => ({ dayOfWeek, index, startTime })),
    position: positionOf(ctx, teacher, entry),
    heldUntil: shown(ctx, entry.offeredUntil),
    obstacle: code ? { code, message: explain(refusalFor(ctx, code), language) } : null,
  };
}
