// Decides which half of the day an hour is in. It never guesses silently: it either reports a problem, or notes the
// assumption.
import { Unreadable } from '../findings.ts';

/**
 * The first and last hour that each word can mean. 晚上12点 is outside its word's range, since it does not say which day.
 */
export const PARTS_OF_DAY = {
  凌晨: [0, 6],
  早上: [1, 11],
  早晨: [1, 11],
  上午: [1, 11],
  早: [1, 11],
  中午: [10, 14],
  下午: [12, 23],
  傍晚: [16, 23],
  晚上: [16, 23],
  晚: [16, 23],
  a: [0, 11],
  p: [12, 23],
} as const;
export type PartOfDay = keyof typeof PARTS_OF_DAY;

/** An hour below this one, written with no "am" or "pm", is not taken to be in the morning. */
const FIRST_LIKELY_HOUR = 7;
const EVENING = 17 * 60;

/** A time of day as it is written. */
export interface Clock {
  hour: number;
  minute: number;
  part?: PartOfDay;
  /** Written with a leading zero, as 07:00 is. */
  isPadded: boolean;
  /** Written with a colon, as 7:00 is and 7点 is not. */
  isDigital: boolean;
  /** The length in minutes, if the time is written with its end. */
  lasts?: number;
}

export interface SettledClock {
  minutes: number;
  /** How its half of the day was found, if it does not state one. */
  basis?: 'NEIGHBOUR' | 'USUAL_HOUR' | 'OTHERS_24_HOUR';
}

/** `run` is the times that are listed for the same days, and `cell` is all of the cell's. */
export function settle(clock: Clock, run: Clock[], cell: Clock[], isColumn24Hour: boolean): SettledClock {
  const { hour, minute, part } = clock;
  const asWritten = hour * 60 + minute;
  if (part) return { minutes: minutesIn(part, clock) ?? ask() };
  // If the cell also has 晚上07:00, the leading zero of 07:30 does not mean the morning.
  const isZeroTelling = clock.isPadded && !cell.some((each) => each.part && each.isPadded);
  if (hour === 0 || hour > 12 || isZeroTelling) return { minutes: asWritten };

  const [borrowed, other] = new Set(borrow(clock, run));
  if (borrowed !== undefined) return other === undefined ? { minutes: borrowed, basis: 'NEIGHBOUR' } : ask();

  if (hour === 12) return run.some((each) => stated(each) >= EVENING) ? ask() : { minutes: asWritten };
  if (hour < FIRST_LIKELY_HOUR || cell.some((each) => stated(each) >= 12 * 60)) return ask();
  if (hour >= 10) return { minutes: asWritten, basis: 'USUAL_HOUR' };
  const is24Hour = cell.some((each) => each.hour > 12) || (clock.isDigital && isColumn24Hour);
  return is24Hour ? { minutes: asWritten, basis: 'OTHERS_24_HOUR' } : ask();
}

/** In 下午3点和4点 and "3 and 4 pm", one word applies to both times, as long as they are then in order. */
function borrow(clock: Clock, run: Clock[]): number[] {
  const at = run.indexOf(clock);
  const before = run.slice(0, at).findLast(({ part }) => part);
  const after = run.slice(at + 1).find(({ part }) => part);
  const [from, until] = [before ? stated(before) : -1, after ? stated(after) : Infinity];
  // A Chinese word stands before the times that it applies to.
  const parts = [before?.part, after?.part === 'a' || after?.part === 'p' ? after.part : undefined];
  return parts
    .flatMap((part) => (part && minutesIn(part, clock)) ?? [])
    .filter((minutes) => from < minutes && minutes < until);
}

/** The time that a clock states, if it names its part of the day, else -1. */
function stated(clock: Clock): number {
  return (clock.part && minutesIn(clock.part, clock)) ?? -1;
}

function minutesIn(part: PartOfDay, { hour, minute }: Clock): number | undefined {
  const [first, last] = PARTS_OF_DAY[part];
  const found = (hour > 12 ? [hour] : [hour % 12, (hour % 12) + 12]).find((each) => first <= each && each <= last);
  return found === undefined ? undefined : found * 60 + minute;
}

function ask(): never {
  throw new Unreadable('ambiguousHour');
}
