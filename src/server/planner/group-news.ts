// Pure: what a family is told when its child's group, or that group's teacher or times, change.
import { lessonCost } from '../modules/credits/prices.ts';
import { nextClockChange } from '../modules/slots/clock-changes.ts';
import { firstOccurrence, type Recurrence } from '../modules/slots/week.ts';
import type { GroupFacts } from '../platform/database/tables/notices.ts';
import { enrollmentOf, type Family } from './family.ts';

interface Terms {
  zoneId: string;
  priceFactor: number;
}

/** `starts` are those of the meetings on the new terms, earliest first. */
export function groupFactsOf(
  family: Family,
  enrollmentId: string,
  { old, now, times, starts }: { old: Terms; now: Terms; times: Recurrence[]; starts: [Date, ...Date[]] },
): GroupFacts {
  const { credits } = enrollmentOf(family, enrollmentId);
  const [from, to] = [lessonCost(credits, old.priceFactor), lessonCost(credits, now.priceFactor)];
  const [clockChange] = times
    .flatMap((time) => nextClockChange(time, family.parent.zoneId, starts[0], starts.at(-1) ?? starts[0]) ?? [])
    .sort((one, other) => one.to.getTime() - other.to.getTime());
  return {
    times: weeklyStarts(times, starts[0]),
    ...(from !== to && { cost: { from, to } }),
    ...(clockChange &&
      old.zoneId !== now.zoneId && {
        clockChange: { zoneId: now.zoneId, from: clockChange.from.toISOString(), to: clockChange.to.toISOString() },
      }),
  };
}

export function weeklyStarts(times: Recurrence[], from: Date): string[] {
  return times.map((time) => firstOccurrence(time, from).startsAt.toISOString()).sort();
}
