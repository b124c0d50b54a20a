import type { ReactNode } from 'react';
import { formatTime, formatWeekday } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { inWeekOrder } from '../../../shared/enrollment-times.ts';
import { TimeList } from '../../ui/time-list.tsx';
import styles from './teacher.module.css';

const MOST_TIMES_A_DAY = 8;

export function MatchingTimes({ starts }: { starts: string[] }): ReactNode {
  return (
    <dl className={styles.matching}>
      {rowsOf(starts).map(({ days, times }) => (
        <div key={days[0]}>
          <dt>{days.join(' ')}</dt>
          <dd>
            <TimeList times={shortened(times)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Days that have the same times share a row. */
function rowsOf(starts: string[]): { days: string[]; times: string[] }[] {
  const byDay = new Map<string, string[]>();
  for (const start of inWeekOrder(starts, (each) => each))
    byDay.set(formatWeekday(start), [...(byDay.get(formatWeekday(start)) ?? []), formatTime(start)]);
  const rows = new Map<string, { days: string[]; times: string[] }>();
  for (const [day, times] of byDay)
    rows.set(times.join(), { days: [...(rows.get(times.join())?.days ?? []), day], times: [...new Set(times)] });
  return [...rows.values()];
}

function shortened(times: string[]): string[] {
  if (times.length <= MOST_TIMES_A_DAY) return times;
  const first = times.slice(0, MOST_TIMES_A_DAY - 1);
  return [...first, m.wanted_more({ count: times.length - first.length })];
}
