import { expect, test } from 'vitest';
import { clockChangesOfWeek, nextClockChange } from '../../src/server/modules/slots/clock-changes.ts';
import { firstOccurrence, SLOTS_PER_WEEK } from '../../src/server/modules/slots/week.ts';
import { after, DAY } from '../../src/server/platform/clock.ts';
import { formatInstant } from '../../src/server/platform/zones.ts';

const MONDAY_AT_SEVEN = 14;

test.each([
  ['America/New_York', 'Asia/Shanghai', '2027-02-01', ['2027-03-08T20:00', '2027-03-15T19:00']],
  ['America/New_York', 'Asia/Shanghai', '2027-10-01', ['2027-11-01T19:00', '2027-11-08T20:00']],
  ['Asia/Shanghai', 'America/New_York', '2027-02-01', ['2027-03-07T18:00', '2027-03-14T19:00']],
  ['America/New_York', 'Europe/London', '2027-02-01', ['2027-03-08T12:00', '2027-03-15T11:00']],
  ['America/New_York', 'Europe/London', '2027-03-10', ['2027-03-22T11:00', '2027-03-29T12:00']],
  ['America/New_York', 'America/Chicago', '2027-02-01', undefined],
  ['America/Vancouver', 'Asia/Shanghai', '2027-02-01', undefined],
  ['America/New_York', 'Asia/Shanghai', '2027-01-01', undefined],
])('Monday 07:00 in %s, seen from %s for 60 days from %s', (zoneId, parentZone, date, expected) => {
  const since = new Date(date);
  const until = new Date(since.getTime() + 60 * 86_400_000);
  const change = nextClockChange({ slot: MONDAY_AT_SEVEN, duration: 25, zoneId }, parentZone, since, until);
  expect(change && [change.from, change.to].map((at) => formatInstant(at, parentZone).slice(0, 16))).toEqual(expected);
});

const WEEKS = 32;
const STARTS = ['2027-03-03T16:00Z', '2027-03-14T06:45Z', '2027-10-27T03:10Z'];

test.each([
  ['America/New_York', 'Asia/Shanghai'],
  ['Asia/Shanghai', 'America/New_York'],
  ['America/New_York', 'Europe/London'],
  ['America/New_York', 'America/Chicago'],
  ['America/New_York', 'America/New_York'],
  ['Europe/London', 'Australia/Lord_Howe'],
  ['America/Vancouver', 'Asia/Kolkata'],
])('a whole week in %s moves for a parent in %s as each of its slots does alone', (zoneId, parentZoneId) => {
  for (const since of STARTS.map((start) => new Date(start))) {
    const changeOf = clockChangesOfWeek(zoneId, parentZoneId, since, WEEKS);
    const times = Array.from({ length: SLOTS_PER_WEEK }, (_, slot) => ({ slot, duration: 30, zoneId }));
    const starts = times.map((time) => firstOccurrence(time, since).startsAt);
    expect(starts.map((startsAt, slot) => changeOf(slot, startsAt))).toEqual(
      times.map((time) => nextClockChange(time, parentZoneId, since, after(starts[time.slot]!, (WEEKS * 7 + 1) * DAY))),
    );
  }
});
