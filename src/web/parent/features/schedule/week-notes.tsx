import { TreePalm } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Leave, Week } from '../../../../contract/api.ts';
import { addDays, formatDateRange, formatDayTime, formatWeeklyTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { Callout } from '../../ui/alert.tsx';
import { NoticeBar } from '../../ui/notice-bar.tsx';
import styles from './schedule.module.css';

/** Shows the week's leave, including past the booking horizon, where no skipped date would show it. */
export function LeaveBars({ monday, leaves }: { monday: string; leaves: Leave[] }): ReactNode {
  return leaves
    .filter(({ firstDate, lastDate }) => firstDate <= addDays(monday, 6) && lastDate >= monday)
    .map(({ id, studentNickname: child, firstDate, lastDate }) => {
      const dates = formatDateRange(firstDate, lastDate);
      return (
        <NoticeBar key={id} to="/leave" tone="brand" picture={<TreePalm size={24} strokeWidth={1.75} />}>
          {child ? m.leave_child_away({ child, dates }) : m.leave_all_away({ dates })}
        </NoticeBar>
      );
    });
}

export function ClockChanges({ changes }: { changes: Week['clockChanges'] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <Callout tone="gold">
      <strong>{m.schedule_clocks_change()}</strong>
      <ul className={styles.changes}>
        {changes.map(({ enrollmentId, studentNickname, courseName, from, to }) => (
          <li key={enrollmentId + to}>
            <strong>{`${studentNickname} · ${courseName}`}</strong>{' '}
            {m.schedule_time_moves({ next: formatDayTime(to), before: formatWeeklyTime(from) })}
          </li>
        ))}
      </ul>
    </Callout>
  );
}
