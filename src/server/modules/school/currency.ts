import { sql } from 'kysely';
import type { Currency } from '../../../contract/enums.ts';
import { openContext, type Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Settings } from '../../platform/settings.ts';
import { lockSchool } from './school.ts';

/**
 * An advisory lock of its own. Every edit by an owner locks the school's row, and sign-ups and checkouts must not wait
 * for those edits.
 */
const CURRENCY_LOCK = sql`hashtext('chalkbird currency')`;

/**
 * The settings as they are now, in a currency that cannot change before this transaction ends. Whatever copies a price
 * into a coupon or a checkout calls it first, since its request may have begun before a change.
 */
export async function shareCurrencyLock(ctx: Context): Promise<Settings> {
  await sql`select pg_advisory_xact_lock_shared(${CURRENCY_LOCK})`.execute(ctx.db);
  return (await openContext(ctx)).settings;
}

/**
 * Takes the currency's lock exclusively, for a change of currency. That excludes every edit of a price and every
 * `shareCurrencyLock`.
 */
export async function lockCurrency(ctx: Context): Promise<Settings> {
  await lockSchool(ctx);
  await sql`select pg_advisory_xact_lock(${CURRENCY_LOCK})`.execute(ctx.db);
  return (await openContext(ctx)).settings;
}

/**
 * For an owner's edit of a price. Returns the settings as they are now, since another owner may just have saved a
 * change.
 */
export async function lockPrices(ctx: Context, typedIn: Currency | undefined): Promise<Settings> {
  await lockSchool(ctx);
  const { settings } = await openContext(ctx);
  refuseOtherCurrency(ctx, settings, typedIn);
  return settings;
}

/**
 * Refuses amounts that were typed in another currency. With no `typedIn`, they are in the currency that the school had
 * when the request began.
 */
export function refuseOtherCurrency(ctx: Context, { currency }: Settings, typedIn: Currency | undefined): void {
  if (ctx.settings.currency !== currency || (typedIn && typedIn !== currency))
    throw new Refusal('CURRENCY_CHANGED', { currency });
}
