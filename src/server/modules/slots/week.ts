// A slot is a half hour of a teacher's own week: 0 is Monday 00:00 on the teacher's clock, and 335 is Sunday 23:30.
import type { SlotKey } from '../../../contract/api.ts';
import { WEEKDAYS } from '../../../contract/enums.ts';
import { SLOT_MINUTES, SLOTS_PER_DAY } from '../../../contract/field-rules.ts';
import { after, DAY, MINUTE, WEEK, type Span } from '../../platform/clock.ts';
import { dateOf, instantAt, midnightOf, mondayOf, wallTimeAt } from '../../platform/zones.ts';

export const SLOTS_PER_WEEK = 7 * SLOTS_PER_DAY;

export interface Recurrence {
  slot: number;
  /** In minutes. */
  duration: number;
  /** The teacher's zone. */
  zoneId: string;
}

export interface Occurrence extends Span {
  slot: number;
  /** The teacher's calendar day. */
  slotDate: string;
}

export function slotOf({ dayOfWeek, index }: SlotKey): number {
  return WEEKDAYS.indexOf(dayOfWeek) * SLOTS_PER_DAY + index;
}

export function keyOf(slot: number): SlotKey {
  return { dayOfWeek: WEEKDAYS[Math.floor(slot / SLOTS_PER_DAY)] ?? 'MONDAY', index: slot % SLOTS_PER_DAY };
}

export function slotAt(instant: Date, zoneId: string): number {
  const wallTime = wallTimeAt(instant, zoneId);
  return Math.floor((wallTime - mondayOf(wallTime)) / (SLOT_MINUTES * MINUTE));
}

/** The slots that a lesson takes, also across midnight and the week's end. */
export function slotsCovered(slot: number, duration: number): number[] {
  const slots = [];
  for (let step = 0; step * SLOT_MINUTES < duration; step++) slots.push((slot + step) % SLOTS_PER_WEEK);
  return slots;
}

/** The first wanted time that overlaps a held time, or another wanted one. */
export function findClash(
  held: { slot: number; duration: number }[],
  wanted: { slot: number; duration: number }[],
): number | undefined {
  const taken = held.flatMap(({ slot, duration }) => slotsCovered(slot, duration));
  for (const { slot, duration } of wanted) {
    const covered = slotsCovered(slot, duration);
    if (covered.some((each) => taken.includes(each))) return slot;
    taken.push(...covered);
  }
  return undefined;
}

export function firstOccurrence(time: Recurrence, from: Date): Occurrence {
  const { wall, startsAt } = firstStart(time, from);
  return { slot: time.slot, slotDate: dateOf(wall), startsAt, endsAt: after(startsAt, time.duration * MINUTE) };
}

/** Each week is computed from the wall clock. Adding 168 hours would drift when the clocks change. */
export function firstStart(
  { slot, zoneId }: Omit<Recurrence, 'duration'>,
  from: Date,
): { wall: number; startsAt: Date } {
  // A day early, since a skipped time on that day may have moved forward past `from`.
  const earliestWall = wallTimeAt(from, zoneId) - DAY;
  for (let wall = mondayOf(earliestWall) + slot * SLOT_MINUTES * MINUTE; ; wall += WEEK) {
    if (wall < earliestWall) continue;
    const startsAt = instantAt(wall, zoneId);
    if (startsAt.getTime() >= from.getTime()) return { wall, startsAt };
  }
}

export function occurrencesBetween(time: Recurrence, from: Date, until: Date): Occurrence[] {
  const found: Occurrence[] = [];
  for (let next = firstOccurrence(time, from); next.startsAt <= until; next = firstOccurrence(time, next.endsAt))
    found.push(next);
  return found;
}

export function startOn(slotDate: string, slot: number, zoneId: string): Date {
  return instantAt(midnightOf(slotDate) + (slot % SLOTS_PER_DAY) * SLOT_MINUTES * MINUTE, zoneId);
}
