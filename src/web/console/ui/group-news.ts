import type { GroupNews } from '../../../contract/api.ts';
import { formatDay, formatWeeklyTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';

/** What a family is told of a group besides its teacher and times. */
export function describeNews({ cost, clockChange }: GroupNews): string[] {
  return [
    cost && m.groups_cost({ from: m.lessons({ count: cost.from }), to: m.lessons({ count: cost.to }) }),
    clockChange &&
      m.groups_clock({
        day: formatDay(clockChange.to),
        from: formatWeeklyTime(clockChange.from),
        to: formatWeeklyTime(clockChange.to),
      }),
  ].filter((news) => news !== null);
}
