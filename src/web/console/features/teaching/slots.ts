// The grid has a column for each day, from Monday, and a row for each half hour.
import { SLOTS_PER_DAY } from '../../../../contract/field-rules.ts';

export const DAYS = range(0, 6);
export const ROWS = range(0, SLOTS_PER_DAY - 1);

export function slotAt(day: number, row: number): number {
  return day * SLOTS_PER_DAY + row;
}

export function dayOf(slot: number): number {
  return Math.floor(slot / SLOTS_PER_DAY);
}

export function rowOf(slot: number): number {
  return slot % SLOTS_PER_DAY;
}

/** The rectangle that has these two as corners. */
export function slotsBetween(a: number, b: number): number[] {
  return range(dayOf(a), dayOf(b)).flatMap((day) => range(rowOf(a), rowOf(b)).map((row) => slotAt(day, row)));
}

/** The row that begins the earliest hour in which any day has such a slot. */
export function firstHourWith(isWanted: (slot: number) => boolean): number | undefined {
  const first = ROWS.find((row) => DAYS.some((day) => isWanted(slotAt(day, row))));
  return first === undefined ? undefined : first - (first % 2);
}

function range(a: number, b: number): number[] {
  return Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
}
