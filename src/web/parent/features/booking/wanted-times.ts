import { useNavigate, useSearch } from '@tanstack/react-router';
import { WEEKDAYS, type Weekday } from '../../../../contract/enums.ts';
import { SLOTS_PER_DAY } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { slotLabel, weekdayLabel } from '../../../shared/week-labels.ts';

/** `00:00` to `24:00`. */
export const HALF_HOURS = Array.from({ length: SLOTS_PER_DAY + 1 }, (_, index) => slotLabel(index));

/** On the parent's clock. */
export interface WantedTimes {
  days: Weekday[];
  from?: string;
  until?: string;
}

/** Kept in the URL, like the other filters. An invalid value reads as unset. */
export function useWantedTimes(): [WantedTimes, (wanted: WantedTimes) => void] {
  const search = useSearch({ from: '/arrange/$enrollmentId' });
  const navigate = useNavigate({ from: '/arrange/$enrollmentId' });
  const from = HALF_HOURS.slice(0, -1).find((time) => time === search.from);
  const until = endsAfter(from).find((time) => time === search.until);
  const days = WEEKDAYS.filter((day) => search.days?.split('-').includes(keyOf(day)));
  return [
    { days, from, until },
    (next) =>
      void navigate({
        search: { ...search, days: next.days.map(keyOf).join('-'), from: next.from, until: next.until },
        replace: true,
      }),
  ];
}

export function endsAfter(from = '00:00'): string[] {
  return HALF_HOURS.filter((time) => time > from);
}

/** Empty when any time will do. */
export function describeWanted({ days, from, until }: WantedTimes): string {
  const dayNames =
    days.length === WEEKDAYS.length ? m.wanted_every_day() : days.map((day) => weekdayLabel(day)).join(' ');
  const hours = (from ?? until) && `${from ?? '00:00'}–${until ?? '24:00'}`;
  return [dayNames, hours].filter(Boolean).join(' · ');
}

function keyOf(day: Weekday): string {
  return day.slice(0, 3).toLowerCase();
}
