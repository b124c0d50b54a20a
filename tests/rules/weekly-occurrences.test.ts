import fc from 'fast-check';
import moment from 'moment-timezone';
import { expect, test } from 'vitest';
import { occurrencesBetween, startOn } from '../../src/server/modules/slots/week.ts';
import { formatInstant, inhabitedZones, instantAt, transitionsBetween } from '../../src/server/platform/zones.ts';

const zones = fc.constantFrom(...inhabitedZones().map(([zoneId]) => zoneId));
const instants = fc
  .integer({ min: Date.UTC(2026, 0) / 1000, max: Date.UTC(2030, 0) / 1000 })
  .map((seconds) => new Date(seconds * 1000));
const SEEDED = { seed: 2027, numRuns: 500 };

test("in any zone, a weekly time meets once each week of a year, on the teacher's wall clock", () => {
  fc.assert(
    fc.property(zones, fc.integer({ min: 0, max: 335 }), instants, (zoneId, slot, from) => {
      const found = occurrencesBetween(
        { slot, duration: 25, zoneId },
        from,
        new Date(from.getTime() + 366 * 86_400_000),
      );
      const firstDate = moment.utc(found[0]!.slotDate);
      const time = moment
        .utc(0)
        .add((slot % 48) * 30, 'minutes')
        .format('HH:mm');

      expect(firstDate.isoWeekday() - 1).toBe(Math.floor(slot / 48));
      expect(
        startOn(firstDate.clone().subtract(1, 'week').format('YYYY-MM-DD'), slot, zoneId) < from &&
          from <= found[0]!.startsAt,
      ).toBe(true);
      expect(found.length).toBeGreaterThanOrEqual(52);
      expect(found.map(({ startsAt }) => startsAt.getTime())).toEqual(
        found.map((_, week) =>
          moment.tz(`${firstDate.clone().add(week, 'weeks').format('YYYY-MM-DD')} ${time}`, zoneId).valueOf(),
        ),
      );
    }),
    SEEDED,
  );
});

test('around every change of any zone’s clocks, a wall time is the instant that moment-timezone makes of it', () => {
  const hours = [-49, -25, -24, -23, -14, -6, -1, 0, 1, 2, 3, 9, 14, 23, 24, 25, 49];
  const wrong = inhabitedZones().flatMap(([zoneId]) =>
    transitionsBetween(zoneId, new Date('2026-01-01'), new Date('2030-01-01'))
      .flatMap((change) => hours.map((hour) => change + hour * 3_600_000))
      .filter((wall) => +instantAt(wall, zoneId) !== wall + moment.tz.zone(zoneId)!.parse(wall) * 60_000)
      .map((wall) => `${zoneId} ${new Date(wall).toISOString()}`),
  );
  expect(wrong).toEqual([]);
});

test('an instant written with any zone’s offset is the same instant', () => {
  fc.assert(
    fc.property(
      zones,
      instants,
      (zoneId, instant) => formatInstant(instant, zoneId) === moment.tz(instant, zoneId).format('YYYY-MM-DDTHH:mm:ssZ'),
    ),
    SEEDED,
  );
});
