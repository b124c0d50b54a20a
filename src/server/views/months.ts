// The school's calendar months. They are counted from the year 0, so that they can be added.
import { sql } from 'kysely';
import type { Context } from '../platform/context.ts';
import { dateAt, instantAt } from '../platform/zones.ts';

/** The months of a period, and the years that there are to choose from. */
export async function periodOf(
  ctx: Context,
  year: string | undefined,
): Promise<{ present: number; months: number[]; years: number[] }> {
  const began = await firstEvent(ctx);
  const present = monthAt(ctx.now, ctx.settings.zoneId);
  const opening = Math.min(present, monthAt(began, ctx.settings.zoneId));
  const years = range(Math.floor(opening / 12), Math.floor(present / 12)).reverse();
  return { present, months: monthsOfPeriod(ctx, year, began), years };
}

/** A year's months so far. With no year, the last twelve, but none before the school `began`. */
export function monthsOfPeriod({ now, settings }: Context, year: string | undefined, began: Date): number[] {
  const present = monthAt(now, settings.zoneId);
  return year === undefined
    ? range(Math.max(Math.min(present, monthAt(began, settings.zoneId)), present - 11), present)
    : range(Number(year) * 12, Math.min(present, Number(year) * 12 + 11));
}

export function monthAt(instant: Date, zoneId: string): number {
  const date = dateAt(instant, zoneId);
  return Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
}

/** By the bundled zone rules, not the database's own. */
export function startOfMonth(month: number, zoneId: string): Date {
  return instantAt(wallStartOf(month), zoneId);
}

/** Such as `2027-01`. */
export function nameMonth(month: number): string {
  return new Date(wallStartOf(month)).toISOString().slice(0, 7);
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_item, index) => first + index);
}

function wallStartOf(month: number): number {
  return Date.UTC(Math.floor(month / 12), month % 12);
}

/** Credit comes only from a recharge, so the ledger begins no earlier. */
async function firstEvent(ctx: Context): Promise<Date> {
  const { rows } = await sql<{ at: Date | null }>`
    select least((select min(created_at) from recharges), (select min(starts_at) from meetings)) as at`.execute(ctx.db);
  return rows[0]?.at ?? ctx.now;
}
