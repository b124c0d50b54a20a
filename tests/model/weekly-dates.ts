import moment from 'moment-timezone';

export const startOfDate = (day: string, slot: number, zoneId: string) =>
  moment.tz(`${day} ${Math.floor((slot % 48) / 2)}:${(slot % 2) * 30}`, 'YYYY-MM-DD H:m', zoneId);

/** A weekly time's dates from last week on, straight from the zone data. */
export function* datesOf({ slot, duration }: { slot: number; duration: number }, zoneId: string, now: Date) {
  const first = moment
    .utc(now)
    .startOf('isoWeek')
    .add(Math.floor(slot / 48), 'days');
  for (let week = -1; week <= 4; week++) {
    const day = first.clone().add(week, 'weeks').format('YYYY-MM-DD');
    const start = startOfDate(day, slot, zoneId);
    yield { day, startsAt: start.toDate(), endsAt: start.add(duration, 'minutes').toDate() };
  }
}
