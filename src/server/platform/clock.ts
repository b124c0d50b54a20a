export interface Clock {
  now: () => Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** Adds elapsed time. For "the same time next week", use the wall clock in zones.ts. */
export function after(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}

export function before(instant: Date, milliseconds: number): Date {
  return after(instant, -milliseconds);
}

export function earliest(first: Date, ...others: Date[]): Date {
  return others.reduce((a, b) => (b < a ? b : a), first);
}

export function latest(first: Date, ...others: Date[]): Date {
  return others.reduce((a, b) => (b > a ? b : a), first);
}

export interface Span {
  startsAt: Date;
  endsAt: Date;
}

/** Compares numbers, since `<` on dates is many times slower and the planner asks this most of all. */
export function overlap(a: Span, b: Span): boolean {
  return a.startsAt.getTime() < b.endsAt.getTime() && b.startsAt.getTime() < a.endsAt.getTime();
}

export function byStart(a: { startsAt: Date }, b: { startsAt: Date }): number {
  return a.startsAt.getTime() - b.startsAt.getTime();
}
