import type { Conversion, ConvertedPrice, Exchange } from '../../../contract/api.ts';
import { keyOfPrice } from '../../../contract/conversion.ts';
import type { Currency } from '../../../contract/enums.ts';
import { moneyLimits } from '../../../contract/money-limits.ts';
import { rangeOf } from '../../../contract/school-rules.ts';
import { listHeldValues } from '../../modules/coupons/held-values.ts';
import { listCouponTemplates } from '../../modules/coupons/templates.ts';
import { fromHundredths, toHundredths } from '../../modules/credits/prices.ts';
import { listCards } from '../../modules/recharges/cards.ts';
import { countUnfinishedCheckouts } from '../../modules/recharges/checkouts.ts';
import { convert } from '../../modules/school/exchange-rates.ts';
import { digest } from '../../planner/plan-id.ts';
import type { Context } from '../../platform/context.ts';
import { listOffered } from '../../platform/payments/providers.ts';
import { Refusal } from '../../platform/refusal.ts';

type Line = Conversion['prices'][number];
type Price = Pick<Line, 'kind' | 'min' | 'max'> & Partial<Pick<Line, 'id' | 'names' | 'count'>> & { cents: number };

export const RULE_OF_PRICE = {
  LIST_PRICE: 'listPrice',
  SCHOLARSHIP: 'scholarship',
  REFERRAL_REWARD: 'referralReward',
} as const satisfies Partial<Record<ConvertedPrice['kind'], string>>;
export const RULE_KINDS = Object.keys(RULE_OF_PRICE) as (keyof typeof RULE_OF_PRICE)[];

/** The preview's id covers every amount, but not how many coupons have each, so that a sign-up does not outdate it. */
export async function previewConversion(ctx: Context, { currency, exchangeRate }: Exchange): Promise<Conversion> {
  const oldCurrency = ctx.settings.currency;
  if (currency === oldCurrency) throw new Refusal('CURRENCY_UNCHANGED', { currency });

  const prices = (await listPrices(ctx, currency)).map(({ cents, id = null, names = [], count = null, ...price }) => ({
    ...{ ...price, id, names, count },
    from: fromHundredths(cents),
    amount: fromHundredths(convert(cents, exchangeRate)),
  }));
  const [before, after] = [listOffered(ctx), listOffered({ ...ctx, settings: { ...ctx.settings, currency } })];
  return {
    planId: digest([[`${oldCurrency} ${currency} ${exchangeRate}`], prices.map(keyOfPrice)]),
    ...{ oldCurrency, currency, prices },
    openCheckouts: await countUnfinishedCheckouts(ctx),
    providersGained: after.filter((provider) => !before.includes(provider)),
    providersLost: before.filter((provider) => !after.includes(provider)),
  };
}

/** Every price, with its allowed range in the new `currency`. */
async function listPrices(ctx: Context, currency: Currency): Promise<Price[]> {
  const { minRecharge, maxRecharge, maxCardPrice, maxCouponValue } = moneyLimits(currency);
  const checkoutRange = { min: minRecharge, max: fromHundredths(toHundredths(maxRecharge) - 1) };
  const couponRange = { min: fromHundredths(1), max: maxCouponValue };

  const rules = RULE_KINDS.map((kind): Price => {
    const rule = RULE_OF_PRICE[kind];
    return { kind, cents: ctx.settings[rule], ...rangeOf(rule, currency) };
  });
  const cards = (await listCards(ctx)).flatMap(({ id, name, price, discountPrice }): Price[] => {
    const full: Price = { kind: 'CARD_PRICE', id, names: [name], cents: price, ...checkoutRange };
    if (discountPrice === null) return [full];
    return [
      { ...full, max: maxCardPrice },
      { ...full, kind: 'SALE_PRICE', cents: discountPrice },
    ];
  });
  const templates = (await listCouponTemplates(ctx)).map(({ id, name, value }): Price => ({
    kind: 'COUPON_VALUE',
    id,
    names: [name],
    cents: value,
    ...couponRange,
  }));
  const held = (await listHeldValues(ctx)).map(({ value, names, count }): Price => ({
    kind: 'HELD_COUPONS',
    names,
    count,
    cents: value,
    ...couponRange,
  }));
  return [...rules, ...cards, ...templates, ...held];
}
