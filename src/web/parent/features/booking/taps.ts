import type { Enrollment, Group, Slot, SlotKey, TeachingTimeSlots } from '../../../../contract/api.ts';
import { WEEKDAYS } from '../../../../contract/enums.ts';
import { SLOT_MINUTES, SLOTS_PER_DAY } from '../../../../contract/field-rules.ts';

const SLOTS_PER_WEEK = SLOTS_PER_DAY * WEEKDAYS.length;

export interface Tap {
  enrollment: Enrollment;
  /** The lesson's first slot. */
  slot: SlotKey & Pick<Slot, 'startTime'>;
  booked: boolean;
  /** Set when the tap takes or gives up a seat. */
  groupId?: string;
}

/** The props of the week grid and the group list. */
export interface TimesProps {
  enrollment: Enrollment;
  week: TeachingTimeSlots;
  /** The taps that the server has not answered yet. */
  unanswered: Tap[];
  onTap: (tap: Tap) => void;
}

/** A tap on any half hour of one's own lesson releases the whole of it. */
export function tapOn(slot: Slot, week: TeachingTimeSlots, enrollment: Enrollment): Tap {
  if (slot.enrollmentId !== enrollment.id) return { enrollment, slot, booked: true };
  const first = slotsOf(week).find(
    (each) => each.enrollmentId === enrollment.id && !each.continuation && isInLesson(slot, each, enrollment),
  );
  return { enrollment, slot: first ?? slot, booked: false };
}

export function isSameTap(one: Tap, other: Tap): boolean {
  const sameTarget = one.groupId ? one.groupId === other.groupId : slotsBetween(one.slot, other.slot) === 0;
  return sameTarget && one.booked === other.booked;
}

/** The week as it will be if the server accepts the tap. Applying a tap twice changes nothing more. */
export function withTap(week: TeachingTimeSlots, tap: Tap): TeachingTimeSlots {
  if (tap.groupId) return { ...week, groups: week.groups.map((group) => groupAfter(tap, group)) };
  return mapSlots(week, (slot) => slotAfter(tap, slot));
}

/** Replaces a slot but keeps its `clockChange`, so that the grid does not shift during a tap. */
export function withSlot(week: TeachingTimeSlots, fresh: Slot): TeachingTimeSlots {
  return mapSlots(week, (slot) =>
    slotsBetween(slot, fresh) === 0 ? { clockChange: slot.clockChange, ...fresh } : slot,
  );
}

export function slotsOf(week: TeachingTimeSlots): Slot[] {
  return Object.values(week.timeSlots).flat();
}

function groupAfter({ groupId, booked }: Tap, group: Group): Group {
  if (group.id !== groupId || group.joined === booked) return group;
  return { ...group, joined: booked, seatsLeft: group.seatsLeft + (booked ? -1 : 1) };
}

function slotAfter({ enrollment, slot: first, booked }: Tap, slot: Slot): Slot {
  const own = slot.enrollmentId === enrollment.id;
  const inLesson = isInLesson(slot, first, enrollment);
  if (booked && inLesson && (own || slot.status !== 'BOOKED')) {
    const continuation = slotsBetween(first, slot) > 0 || undefined;
    return {
      ...slot,
      status: 'BOOKED',
      enrollmentId: enrollment.id,
      continuation,
      obstacle: undefined,
      waitlist: undefined,
    };
  }
  // A trial has one time, so a new one replaces the old.
  const released = own && (booked ? enrollment.trial : inLesson);
  return released ? { ...slot, status: 'AVAILABLE', enrollmentId: null, continuation: undefined } : slot;
}

function isInLesson(slot: SlotKey, first: SlotKey, { lessonDuration }: Enrollment): boolean {
  return slotsBetween(first, slot) * SLOT_MINUTES < lessonDuration;
}

/** Counts forwards, past midnight and past the week's end. */
function slotsBetween(from: SlotKey, to: SlotKey): number {
  const days = WEEKDAYS.indexOf(to.dayOfWeek) - WEEKDAYS.indexOf(from.dayOfWeek);
  return (days * SLOTS_PER_DAY + to.index - from.index + SLOTS_PER_WEEK) % SLOTS_PER_WEEK;
}

function mapSlots(week: TeachingTimeSlots, change: (slot: Slot) => Slot): TeachingTimeSlots {
  const timeSlots = { ...week.timeSlots };
  for (const day of WEEKDAYS) timeSlots[day] = timeSlots[day].map(change);
  return { ...week, timeSlots };
}
