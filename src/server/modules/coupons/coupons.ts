import type { Context } from '../../platform/context.ts';
import type { Currency } from '../../../contract/enums.ts';
import { moneyLimits } from '../../../contract/money-limits.ts';
import { after, DAY } from '../../platform/clock.ts';
import type { Row } from '../../platform/database/database.ts';
import type { Localized } from '../../platform/texts/localized.ts';
import { notify } from '../notices/notify.ts';
import { shareCurrencyLock } from '../school/currency.ts';
import { convert, getPastRates } from '../school/exchange-rates.ts';

export type CouponRow = Row<'acquiredCoupons'>;

interface Grant {
  /** A cause earns one coupon, however often it is reported. */
  cause: string;
  name: Localized;
  description: Localized;
  value: number;
  currency: Currency;
  days: number;
}

/** The parent gets a notice of this `kind`. It is left out when her own tap earned the coupon. */
export async function grantCoupon(
  ctx: Context,
  parentId: string,
  { days, ...coupon }: Grant,
  kind?: 'COUPON' | 'REFERRAL',
): Promise<void> {
  if (coupon.value === 0) return;
  const granted = await ctx.db
    .insertInto('acquiredCoupons')
    .values({ ...coupon, parentId, acquiredAt: ctx.now, expiresAt: after(ctx.now, days * DAY) })
    .onConflict((conflict) => conflict.column('cause').doNothing())
    .returning(['id', 'expiresAt'])
    .executeTakeFirst();
  if (!granted || !kind) return;
  const facts = {
    amounts: [{ cents: coupon.value, currency: coupon.currency }],
    coupon: { name: coupon.name, expiresAt: granted.expiresAt.toISOString() },
  };
  await notify(ctx, { parentId, kind, cause: granted.id, subjectId: granted.id, facts });
}

/**
 * Best first. Includes a coupon that an unpaid checkout reserves, since a new checkout tries to close that one. Leaves
 * out a coupon that a pending payment reserves.
 */
export function listUsableCoupons(ctx: Context, parentId: string, price: number): Promise<CouponRow[]> {
  const pending = ctx.db
    .selectFrom('recharges')
    .select('couponId')
    .where('parentId', '=', parentId)
    .where('status', '=', 'CREATED')
    .where('pending', '=', true)
    .where('setAside', '=', false)
    .where('couponId', 'is not', null);
  return ctx.db
    .selectFrom('acquiredCoupons')
    .selectAll()
    .where('parentId', '=', parentId)
    .where('usedAt', 'is', null)
    .where('expiresAt', '>', ctx.now)
    .where('currency', '=', ctx.settings.currency)
    .where('value', '<', price - moneyLimits(ctx.settings.currency).minAfterCoupon * 100)
    .where('id', 'not in', pending)
    .orderBy('value', 'desc')
    .orderBy('expiresAt')
    .orderBy('id')
    .execute();
}

/** Records the coupon at the value that the checkout took off, even if a change of currency converted it meanwhile. */
export async function useCoupon(
  ctx: Context,
  { couponId, couponValue, currency }: Pick<Row<'recharges'>, 'couponId' | 'couponValue' | 'currency'>,
): Promise<void> {
  if (!couponId) return;
  await ctx.db
    .updateTable('acquiredCoupons')
    .set({ usedAt: ctx.now, ...(couponValue !== null && { value: couponValue, currency }) })
    .where('id', '=', couponId)
    .where('usedAt', 'is', null)
    .execute();
}

/**
 * Returns a coupon once a payment that staff confirmed by mistake is voided. A late payment may have taken the coupon
 * too, and a change of currency did not convert it while it was used.
 */
export async function giveCouponBack(ctx: Context, id: string): Promise<void> {
  const takers = ctx.db
    .selectFrom('recharges')
    .select('id')
    .where('couponId', '=', id)
    .where('status', '=', 'COMPLETED');
  if (await takers.executeTakeFirst()) return;

  const { currency } = await shareCurrencyLock(ctx);
  const updating = ctx.db.updateTable('acquiredCoupons').where('id', '=', id);
  const coupon = await updating.set({ usedAt: null }).returningAll().executeTakeFirstOrThrow();
  const rate = (await getPastRates(ctx))[coupon.currency];
  if (!rate || coupon.currency === currency || coupon.expiresAt <= ctx.now) return;
  const value = Math.min(convert(coupon.value, rate), moneyLimits(currency).maxCouponValue * 100);
  await updating.set({ value, currency }).execute();
}
