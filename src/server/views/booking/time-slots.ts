import type { Group, Slot, SlotNotes, TeachingTimeSlots } from '../../../contract/api.ts';
import { WEEKDAYS } from '../../../contract/enums.ts';
import { SLOT_MINUTES, SLOTS_PER_DAY } from '../../../contract/field-rules.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { effectiveFrom, nextWeek } from '../../modules/enrollments/timing.ts';
import { getTeacherWeek, type TeacherWeek } from '../../modules/slots/teacher-week.ts';
import { slotOf, SLOTS_PER_WEEK, type Occurrence } from '../../modules/slots/week.ts';
import { listWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import { holdersOf, judgeSlots, type Verdict } from '../../planner/bookable.ts';
import { readBookingState, type BookingState } from '../../planner/booking-state.ts';
import { heldSlotsOf, isTurnOf, lineForTime, seatsOpenTo } from '../../planner/held-places.ts';
import { after, MINUTE } from '../../platform/clock.ts';
import { namesFrom } from '../timetable/enrollment-names.ts';
import { shown } from '../wording.ts';
import { slotCalendar, type SlotDate } from './slot-calendar.ts';
import { slotNotes } from './slot-notes.ts';
import { waitlistPositionIn } from './waitlists.ts';

type Standing = Pick<Slot, 'status' | 'enrollmentId'>;
type Details = Omit<Slot, keyof Standing | 'dayOfWeek' | 'index' | 'startTime'>;

const HALF_HOURS = Array.from({ length: SLOTS_PER_DAY }, (_, index) => index);
const NOT_OFFERED: Standing = { status: 'FREE', enrollmentId: null };
const OPEN: Standing = { status: 'AVAILABLE', enrollmentId: null };
const TAKEN: Standing = { status: 'BOOKED', enrollmentId: null };
const bookedFor = (enrollmentId: string): Standing => ({ status: 'BOOKED', enrollmentId });

interface Grid {
  teacher: TeacherWeek;
  groups: Group[];
  slotAt: (slot: number) => Slot;
}

/** With an enrollment, the week as that enrollment can book it: its lessons' length, or its course's groups. */
export async function viewTimeSlots(
  ctx: ParentContext,
  teacherId: string,
  enrollmentId?: string,
): Promise<TeachingTimeSlots> {
  const { teacher, groups, slotAt } = enrollmentId
    ? layOutGrid(ctx, await readBookingState(ctx, ctx.viewer, teacherId, enrollmentId))
    : await layOutWeek(ctx, teacherId);
  const days = WEEKDAYS.map((day, place) => [day, HALF_HOURS.map((index) => slotAt(place * SLOTS_PER_DAY + index))]);
  const timeSlots = Object.fromEntries(days) as TeachingTimeSlots['timeSlots'];
  return { id: teacherId, teacherId, zoneId: teacher.zoneId, timeSlots, groups };
}

export function viewSlot(ctx: ParentContext, state: BookingState, slot: number): Slot {
  return layOutGrid(ctx, state).slotAt(slot);
}

/** With no enrollment there is no child to ask about, so it shows only what is offered and what is held. */
async function layOutWeek(ctx: ParentContext, teacherId: string): Promise<Grid> {
  const teacher = await getTeacherWeek(ctx, teacherId);
  const familyTimes = await listWeeklyTimes(ctx, ctx.viewer.id);
  const calendar = slotCalendar(teacher.zoneId, ctx.viewer.zoneId, nextWeek(ctx, ctx.viewer.zoneId));
  const [holders, offered] = [holdersOf(teacher), new Set(teacher.offered)];
  const heldSlots = heldSlotsOf(teacher);

  function slotAt(slot: number): Slot {
    const date = calendar(slot);
    if (heldSlots.has(slot)) return present(date, TAKEN);
    const holder = holders.get(slot);
    if (!holder) return present(date, offered.has(slot) ? OPEN : NOT_OFFERED);
    const own = familyTimes.find((time) => time.teacherId === teacherId && time.slot === holder.slot);
    return own ? present(date, bookedFor(own.enrollmentId), continuing(holder, slot)) : present(date, TAKEN);
  }
  return { teacher, groups: [], slotAt };
}

/** Each cell says what `judgeSlots` says, which is what a tap on it would meet. */
function layOutGrid(ctx: ParentContext, state: BookingState): Grid {
  const { teacher, enrollment, familyTimes } = state;
  const from = effectiveFrom(ctx, enrollment, ctx.viewer.zoneId);
  const calendar = slotCalendar(teacher.zoneId, ctx.viewer.zoneId, from);
  const namesOf = namesFrom(ctx, state.names);
  const notesOn = slotNotes(state, from, namesOf);
  const judge = judgeSlots(state)(teacher);
  const [holders, offered] = [holdersOf(teacher), new Set(teacher.offered)];
  const heldSlots = heldSlotsOf(teacher);
  const explained = ({ obstacle, inTheWay }: Verdict): Pick<Slot, 'obstacle' | 'inTheWay'> => ({
    obstacle,
    inTheWay: inTheWay && namesOf(inTheWay.enrollmentId),
  });

  const groups = teacher.groups.flatMap((group) => {
    const { id, courseId, seats, starts, timesFrom } = group;
    const slots = teacher.times.flatMap(({ groupId, slot }) => (groupId === id ? slot : []));
    if (courseId !== enrollment.courseId || slots[0] === undefined) return [];
    const verdict = judge(slots[0]);
    const coming = starts.filter((start) => start >= from.getTime()).map((start) => new Date(start));
    if (!verdict.own && coming.length === 0) return [];
    const firstOnTheseTimes = coming.find((start) => start.getTime() >= (timesFrom ?? 0));
    return {
      ...{ id, seats, joined: Boolean(verdict.own), ...explained(verdict) },
      seatsLeft: seatsOpenTo(group, enrollment.id, ctx.now).length,
      waitlist: waitlistPositionIn(
        ctx,
        group.waitlist,
        ({ enrollmentId }) => enrollmentId === enrollment.id,
        verdict.canWait,
      ),
      lessonsLeft: coming.length,
      nextLessonDateTime: shown(ctx, coming[0]),
      timesFromDateTime: shown(ctx, firstOnTheseTimes === coming[0] ? null : firstOnTheseTimes),
      times: slots.map(calendar).map((date) => {
        const { dayOfWeek, index, startTime } = date;
        return { dayOfWeek, index, startTime, ...notesOn(date, coming.at(-1) ?? from) };
      }),
    };
  });

  function seatAt(slot: number): Slot {
    const holder = holders.get(slot);
    const group = groups.find(({ id }) => id === holder?.groupId);
    if (!holder || !group) return present(calendar(slot), NOT_OFFERED);
    const { id: groupId, joined, seatsLeft, obstacle, inTheWay, waitlist } = group;
    const standing = seatsLeft > 0 ? (obstacle ? NOT_OFFERED : OPEN) : TAKEN;
    const place = { groupId, obstacle, inTheWay, waitlist, ...continuing(holder, slot) };
    return present(calendar(slot), joined ? bookedFor(enrollment.id) : standing, place);
  }

  function timeAt(slot: number): Slot {
    if (!holders.has(slot) && !offered.has(slot)) return present(calendar(slot), NOT_OFFERED);
    const verdict = judge(slot);
    const cell = cellOf(slot, verdict);
    const ownEntry = teacher.waitlist.find((waiter) => waiter.enrollmentId === enrollment.id && waiter.slot === slot);
    if (ownEntry ?? verdict.canWait) {
      const line = lineForTime(teacher, slot, enrollment.lessonDuration);
      cell.waitlist = waitlistPositionIn(ctx, line, (waiter) => waiter === ownEntry, verdict.canWait);
    }
    return cell;
  }

  function cellOf(slot: number, verdict: Verdict): Slot {
    const holder = holders.get(slot);
    const { own, obstacle } = verdict;
    const date = verdict.date ? onDate(ctx, calendar(slot), verdict.date) : calendar(slot);
    if (own) {
      const notes = own.slot === slot ? notesOn(date) : continuing(own, slot);
      return present(date, bookedFor(enrollment.id), { obstacle, ...notes });
    }
    if (!obstacle) return presentOpen(date, notesOn(date));
    const waiter = heldSlots.get(slot);
    if (waiter && !isTurnOf(waiter, enrollment.id, ctx.now)) return present(date, TAKEN, explained(verdict));
    if (!holder) return present(date, NOT_OFFERED, obstacle === 'SLOT_NOT_OFFERED' ? undefined : explained(verdict));
    const inTheWay = familyTimes.find((time) => time.teacherId === teacher.id && time.slot === holder.slot);
    // The slot that the child's trial has moved from.
    if (inTheWay?.enrollmentId === enrollment.id && obstacle === 'TRIAL_ALREADY_BOOKED')
      return present(date, NOT_OFFERED, { obstacle });
    return present(date, TAKEN, explained({ obstacle, inTheWay: inTheWay ?? verdict.inTheWay }));
  }

  return { teacher, groups, slotAt: enrollment.type === 'GROUP' ? seatAt : timeAt };
}

/**
 * A trial is booked for the exact date shown. A later half hour of the child's own pick takes the date of its first.
 */
function onDate(ctx: ParentContext, usual: SlotDate, { startsAt: first, slot }: Occurrence): SlotDate {
  const steps = (slotOf(usual) - slot + SLOTS_PER_WEEK) % SLOTS_PER_WEEK;
  const startsAt = after(first, steps * SLOT_MINUTES * MINUTE);
  return { ...usual, startsAt, startTime: shown(ctx, startsAt) };
}

/** Most cells have no details. A spread, or a field that is always there, would slow all 336. */
function present({ dayOfWeek, index, startTime }: SlotDate, standing: Standing, details?: Details): Slot {
  const cell = { dayOfWeek, index, startTime, status: standing.status, enrollmentId: standing.enrollmentId };
  return details ? Object.assign(cell, details) : cell;
}

function presentOpen({ dayOfWeek, index, startTime }: SlotDate, { siblings, clockChange }: SlotNotes): Slot {
  return { dayOfWeek, index, startTime, status: 'AVAILABLE', enrollmentId: null, siblings, clockChange };
}

function continuing(holder: { slot: number }, slot: number): Pick<Slot, 'continuation'> {
  return holder.slot === slot ? {} : { continuation: true };
}
