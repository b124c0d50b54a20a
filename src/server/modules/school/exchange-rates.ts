import type { Currency } from '../../../contract/enums.ts';
import type { Context } from '../../platform/context.ts';

const MILLION = 1_000_000;

/** Converts to the nearest cent, in integers so that a half rounds up. An amount above zero never becomes zero. */
export function convert(cents: number, rate: number): number {
  return cents && Math.max(1, Math.round((cents * Math.round(rate * MILLION)) / MILLION));
}

/** What one unit of each of the school's former currencies is worth in its present one. */
export async function getPastRates(ctx: Context): Promise<Partial<Record<Currency, number>>> {
  return (await ctx.db.selectFrom('school').select('pastRates').executeTakeFirstOrThrow()).pastRates;
}

/** The caller has called `lockCurrency`. */
export async function noteExchangeRate(ctx: Context, left: Currency, rate: number): Promise<void> {
  const rates = Object.entries({ ...(await getPastRates(ctx)), [left]: 1 });
  const pastRates = Object.fromEntries(rates.map(([currency, worth]) => [currency, worth * rate]));
  await ctx.db.updateTable('school').set({ pastRates }).execute();
}
