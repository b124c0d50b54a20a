// The only file that knows zone rules. They come bundled with moment-timezone, because a runtime's own go stale.
// A "wall time" is what a zone's clocks show, counted in milliseconds as if that zone were UTC.
import { createRequire } from 'node:module';
import moment from 'moment-timezone';
import { DAY, MINUTE } from './clock.ts';
import { Refusal } from './refusal.ts';

export const ZONE_DATA_VERSION = moment.tz.dataVersion;

const NAMES = new Map(moment.tz.names().map((name) => [name.toLowerCase(), name]));
/** Cached, since moment-timezone normalizes the name at every look-up. */
const RULES = new Map<string, moment.MomentZone>();

/** The zone's proper spelling, or undefined if there is no such zone. */
export function findZone(name: string | null | undefined): string | undefined {
  return NAMES.get(name?.trim().toLowerCase() ?? '');
}

export function getZone(name: string): string {
  const zoneId = findZone(name);
  if (!zoneId) throw new Refusal('UNKNOWN_ZONE');
  return zoneId;
}

/** Each zone that people live in, with its countries. The first country is the one that the zone's city is in. */
export function inhabitedZones(): [zoneId: string, regions: string[]][] {
  const { zones } = createRequire(import.meta.url)('moment-timezone/data/meta/latest.json') as {
    zones: Record<string, { countries: string[] }>;
  };
  return Object.entries(zones).map(([zoneId, { countries }]) => [zoneId, countries]);
}

export function wallTimeAt(instant: Date, zoneId: string): number {
  return instant.getTime() - rulesOf(zoneId).utcOffset(instant.getTime()) * MINUTE;
}

/** A wall time that the clocks skip moves forward by the gap. A repeated one resolves to its first occurrence. */
export function instantAt(wallTime: number, zoneId: string): Date {
  const rules = rulesOf(zoneId);
  // `parse` walks through the zone's whole history, and is needed only within a day of a change.
  const offset = rules.utcOffset(wallTime - DAY);
  const isSteady = offset === rules.utcOffset(wallTime + DAY);
  return new Date(wallTime + (isSteady ? offset : rules.parse(wallTime)) * MINUTE);
}

/** The instants at which the zone's clocks change. */
export function transitionsBetween(zoneId: string, from: Date, until: Date): number[] {
  return rulesOf(zoneId).untils.filter((instant) => instant >= from.getTime() && instant <= until.getTime());
}

/** Such as `2027-01-12T08:00:00+08:00`. */
export function formatInstant(instant: Date, zoneId: string): string {
  const wallTime = wallTimeAt(instant, zoneId);
  const minutes = Math.round((wallTime - instant.getTime()) / MINUTE);
  const offset = `${twoDigits(Math.abs(minutes) / 60)}:${twoDigits(Math.abs(minutes) % 60)}`;
  return `${new Date(wallTime).toISOString().slice(0, 19)}${minutes < 0 ? '-' : '+'}${offset}`;
}

/** The zone's calendar day, as `2027-01-12`. */
export function dateAt(instant: Date, zoneId: string): string {
  return dateOf(wallTimeAt(instant, zoneId));
}

export function dateOf(wallTime: number): string {
  return new Date(wallTime).toISOString().slice(0, 10);
}

/** Such as `19:00`. */
export function clockOf(wallTime: number): string {
  return new Date(wallTime).toISOString().slice(11, 16);
}

export function midnightOf(date: string): number {
  return Date.parse(`${date}T00:00:00Z`);
}

/** The Monday 00:00 that begins this wall time's week. */
export function mondayOf(wallTime: number): number {
  const days = Math.floor(wallTime / DAY);
  // Day 0, 1 January 1970, was a Thursday.
  return (Math.floor((days + 3) / 7) * 7 - 3) * DAY;
}

function twoDigits(count: number): string {
  return String(Math.floor(count)).padStart(2, '0');
}

function rulesOf(zoneId: string): moment.MomentZone {
  const known = RULES.get(zoneId);
  if (known) return known;
  const rules = moment.tz.zone(zoneId);
  if (!rules) throw new Error(`The bundled zone data has no "${zoneId}".`);
  RULES.set(zoneId, rules);
  return rules;
}
