import { useEffect, useState } from 'react';
import { dateOf, formatDayTime, formatTime } from '../../../shared/dates.ts';

/** The school's time, second by second. */
export function useSchoolTime(clockOffset: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  return now + clockOffset;
}

export function minutesUntil(time: number, now: number): number {
  return Math.max(1, Math.ceil((time - now) / 60_000));
}

/** In the zone that `instant` was sent in, whatever the device's is. It names the day unless that is today. */
export function formatMoment(instant: string, now: number): string {
  const offset = Date.parse(`${instant.slice(0, 19)}Z`) - Date.parse(instant);
  const today = dateOf(new Date(now + offset).toISOString());
  return dateOf(instant) === today ? formatTime(instant) : formatDayTime(instant);
}
