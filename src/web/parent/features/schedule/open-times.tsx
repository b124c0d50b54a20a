import { useState, type ReactNode } from 'react';
import { WEEKDAYS } from '../../../../contract/enums.ts';
import {
  addDays,
  dateOf,
  formatDay,
  formatMonthName,
  formatTime,
  formatWeekday,
  mondayOf,
} from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useParent } from '../../../shared/queries.ts';
import { FieldGroup } from '../../ui/fields.tsx';
import { Tile, Tiles } from '../../ui/tiles.tsx';
import styles from './schedule.module.css';

interface Props {
  /** Earliest first. */
  times: string[];
  /** The day to select first. If it has no time, the next day that has one is selected. */
  near: string;
  dayLabel?: string;
  value: string | undefined;
  onChange: (time: string | undefined) => void;
}

export function OpenTimes({ times, near, dayLabel = m.move_day(), value, onChange }: Props): ReactNode {
  const zoneName = useParent().data?.zoneName;
  const openDates = [...new Set(times.map(dateOf))];
  const [wanted, setWanted] = useState(dateOf(value ?? near));
  const day = openDates.find((date) => date >= wanted) ?? openDates.at(-1) ?? wanted;
  const dates = wholeWeeks(openDates[0] ?? day, openDates.at(-1) ?? day);

  return (
    <div>
      <FieldGroup label={dayLabel}>
        <Tiles columns={WEEKDAYS.length}>
          {dates.slice(0, WEEKDAYS.length).map((date) => (
            <span key={date} className={styles.weekday} aria-hidden>
              {formatWeekday(date)}
            </span>
          ))}
          {dates.map((date) => (
            <Tile
              key={date}
              type="radio"
              name="day"
              aria-label={formatDay(date)}
              disabled={!openDates.includes(date)}
              checked={date === day}
              onChange={() => {
                setWanted(date);
                onChange(undefined);
              }}
            >
              {Number(date.slice(8))}
              {(date === openDates[0] || date.endsWith('-01')) && <small>{formatMonthName(date)}</small>}
            </Tile>
          ))}
        </Tiles>
      </FieldGroup>
      <FieldGroup label={[formatDay(day), zoneName && m.zone_time({ city: zoneName })].filter(Boolean).join(' · ')}>
        <Tiles columns={4}>
          {times
            .filter((time) => dateOf(time) === day)
            .map((time) => (
              <Tile key={time} type="radio" name="time" checked={time === value} onChange={() => onChange(time)}>
                {formatTime(time)}
              </Tile>
            ))}
        </Tiles>
      </FieldGroup>
    </div>
  );
}

function wholeWeeks(first: string, last: string): string[] {
  const dates = [];
  for (let date = mondayOf(first); mondayOf(date) <= last; date = addDays(date, 1)) dates.push(date);
  return dates;
}
