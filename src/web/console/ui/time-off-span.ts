import { addDays, dateOf, formatDate, formatDateTime, formatTime } from '../../shared/dates.ts';

/** Whole days are stored as ending at the next midnight, but are shown by their last day. */
export function formatSpan(start: string, end: string): string {
  if (formatTime(start) !== '00:00' || formatTime(end) !== '00:00')
    return `${formatDateTime(start)} – ${dateOf(end) === dateOf(start) ? formatTime(end) : formatDateTime(end)}`;
  const lastDate = addDays(end, -1);
  return lastDate === dateOf(start) ? formatDate(start) : `${formatDate(start)} – ${formatDate(lastDate)}`;
}
