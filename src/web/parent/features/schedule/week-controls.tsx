import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Week } from '../../../../contract/api.ts';
import { WEEKDAYS } from '../../../../contract/enums.ts';
import { addDays, dateOf, formatMonthDay, formatWeekday, mondayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { IconButton } from '../../ui/button.tsx';
import { datedDayName } from '../../ui/day-names.ts';
import { DayLabel, Tabs } from '../../ui/tabs.tsx';
import styles from './schedule.module.css';

export const DAY_TABS = 'day';

interface Props {
  day: string;
  onChange: (day: string) => void;
}

export function WeekPager({ day, onChange }: Props): ReactNode {
  return (
    <div className={styles.pager}>
      <IconButton icon={ChevronLeft} label={m.schedule_previous_week()} onClick={() => onChange(addDays(day, -7))} />
      <span aria-live="polite">{formatWeek(mondayOf(day))}</span>
      <IconButton icon={ChevronRight} label={m.schedule_next_week()} onClick={() => onChange(addDays(day, 7))} />
    </div>
  );
}

export function DayTabs({ day, today, week, onChange }: Props & { today?: string; week?: Week }): ReactNode {
  const held = week?.arrangements.filter(({ status }) => status !== 'CANCELED') ?? [];
  const tabs = WEEKDAYS.map((_, index) => {
    const date = addDays(mondayOf(day), index);
    const count = held.filter(({ startDateTime }) => dateOf(startDateTime) === date).length;
    const name = [
      datedDayName(date),
      date === today && m.schedule_today(),
      count > 0 && m.schedule_day_count({ count }),
    ];
    return {
      value: date,
      name: name.filter(Boolean).join(', '),
      label: <DayLabel weekday={formatWeekday(date)} day={dayOfMonth(date)} marked={count > 0} />,
    };
  });
  return <Tabs id={DAY_TABS} label={m.schedule_days()} variant="days" tabs={tabs} value={day} onChange={onChange} />;
}

/** `11–17 Jan` or `28 Dec–3 Jan`. Intl's own ranges add the years at New Year, and would not fit. */
function formatWeek(monday: string): string {
  const sunday = addDays(monday, 6);
  if (dayOfMonth(sunday) < dayOfMonth(monday)) return `${formatMonthDay(monday)}–${formatMonthDay(sunday)}`;
  const lastNumber = /\d+(?=\D*$)/;
  return formatMonthDay(monday).replace(lastNumber, `$&–${dayOfMonth(sunday)}`);
}

function dayOfMonth(date: string): number {
  return Number(date.slice(8));
}
