// A weekly time's dates, straight from the zone data and with none of the product's code.
import moment from 'moment-timezone';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const A_MONDAY = Date.UTC(2024, 0, 1);

/** Every step of a random life asks for the same dates, and parsing them is slow. */
const starts = new Map<string, number>();

export function startOfDate(day: string, slot: number, zoneId: string) {
  const key = `${day} ${slot} ${zoneId}`;
  if (!starts.has(key)) {
    const time = `${Math.floor((slot % 48) / 2)}:${(slot % 2) * 30}`;
    starts.set(key, moment.tz(`${day} ${time}`, 'YYYY-MM-DD H:m', zoneId).valueOf());
  }
  return starts.get(key)!;
}

/** From last week on, for six weeks. */
export function* datesOf({ slot, duration }: { slot: number; duration: number }, zoneId: string, now: Date) {
  const monday = now.getTime() - ((now.getTime() - A_MONDAY) % (7 * DAY));
  for (let week = -1; week <= 4; week++) {
    const day = new Date(monday + (week * 7 + Math.floor(slot / 48)) * DAY).toISOString().slice(0, 10);
    const start = startOfDate(day, slot, zoneId);
    yield { day, startsAt: new Date(start), endsAt: new Date(start + duration * MINUTE) };
  }
}
