import { expect, test } from 'vitest';
import { nextClockChange } from '../../src/server/modules/slots/clock-changes.ts';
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
