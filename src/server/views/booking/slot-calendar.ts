import type { Slot, SlotKey } from '../../../contract/api.ts';
import { SLOT_MINUTES } from '../../../contract/field-rules.ts';
import { clockChangesOfWeek } from '../../modules/slots/clock-changes.ts';
import { firstOccurrence, keyOf } from '../../modules/slots/week.ts';
import { formatInstant } from '../../platform/zones.ts';

const CLOCK_CHANGE_WEEKS = 52;
const MAX_KEPT = 100;

/** A slot's first time from a given instant on, as a parent reads it. */
export interface SlotDate extends SlotKey {
  startsAt: Date;
  startTime: string;
  clockChange: Slot['clockChange'];
}

export type SlotCalendar = (slot: number) => SlotDate;

const kept = new Map<string, SlotCalendar>();

/**
 * Cached, since it depends on nothing stored and "next week" is one instant for a whole zone: most families share a few
 * calendars. Each slot is computed on first use.
 */
export function slotCalendar(teacherZone: string, parentZone: string, from: Date): SlotCalendar {
  const key = `${teacherZone} ${parentZone} ${from.getTime()}`;
  const calendar = kept.get(key) ?? startCalendar(teacherZone, parentZone, from);
  if (kept.size >= MAX_KEPT) kept.clear();
  kept.set(key, calendar);
  return calendar;
}

function startCalendar(zoneId: string, parentZone: string, from: Date): SlotCalendar {
  const changeOf = clockChangesOfWeek(zoneId, parentZone, from, CLOCK_CHANGE_WEEKS);
  const shown = (instant: Date): string => formatInstant(instant, parentZone);
  const dates = new Map<number, SlotDate>();

  return (slot) => {
    const known = dates.get(slot);
    if (known) return known;
    const { startsAt } = firstOccurrence({ slot, duration: SLOT_MINUTES, zoneId }, from);
    const change = changeOf(slot, startsAt);
    const clockChange = change && { from: shown(change.from), to: shown(change.to) };
    const date = { ...keyOf(slot), startsAt, startTime: shown(startsAt), clockChange };
    dates.set(slot, date);
    return date;
  };
}
