import type { Conversion, ConvertedPrice, Parsed } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { keyOfPrice } from '../../../contract/conversion.ts';
import { formatMoney } from '../../../contract/money.ts';
import { convertHeldCoupons } from '../../modules/coupons/held-values.ts';
import { revalueCouponTemplate } from '../../modules/coupons/templates.ts';
import { toHundredths } from '../../modules/credits/prices.ts';
import { repriceCard } from '../../modules/recharges/cards.ts';
import { lockCurrency } from '../../modules/school/currency.ts';
import { noteExchangeRate } from '../../modules/school/exchange-rates.ts';
import { changeSettings } from '../../modules/school/school.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { found, Refusal } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { previewConversion, RULE_KINDS, RULE_OF_PRICE } from './preview-conversion.ts';

/** Recharges, refunds, and used or expired coupons carry their own currency, and are not touched. */
export function changeCurrency(
  ctx: Context & { language: Language },
  { planId, editedPrices = [], ...exchange }: Parsed<'POST /console/currency'>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const preview = await previewConversion({ ...tx, settings: await lockCurrency(tx) }, exchange);
    if (planId && planId !== preview.planId) throw new Refusal('CONVERSION_OUTDATED');
    const conversion = withEdits(preview, editedPrices);
    refuseUnsellable(conversion, ctx.language);
    await save(tx, conversion);
    await noteExchangeRate(tx, conversion.oldCurrency, exchange.exchangeRate);
  });
}

function withEdits(preview: Conversion, editedPrices: ConvertedPrice[]): Conversion {
  const shown = new Set(preview.prices.map(keyOfPrice));
  if (!editedPrices.every((edited) => shown.has(keyOfPrice(edited)))) throw new Refusal('CONVERSION_OUTDATED');
  const edits = new Map(editedPrices.map((edited) => [keyOfPrice(edited), edited.amount]));
  const prices = preview.prices.map((price) => ({ ...price, amount: edits.get(keyOfPrice(price)) ?? price.amount }));
  return { ...preview, prices };
}

function refuseUnsellable({ prices, oldCurrency, currency }: Conversion, language: Language): void {
  for (const { kind, id, from, amount, min, max } of prices) {
    if (amount < min || amount > max) {
      throw new Refusal('CONVERSION_OUT_OF_RANGE', {
        ...{ kind, id, from },
        old: formatMoney(from, oldCurrency),
        range: `${formatMoney(min, currency)}–${formatMoney(max, currency)}`,
      });
    }
  }
  for (const { kind, id, amount, names } of prices) {
    const sale = kind === 'CARD_PRICE' && findPrice(prices, 'SALE_PRICE', id);
    if (sale && sale.amount >= amount)
      throw new Refusal('CONVERSION_SALE_NOT_LOWER', { id, card: say(found(names[0]), language) });
  }
}

async function save(ctx: Context, { prices, currency }: Conversion): Promise<void> {
  const rules = RULE_KINDS.map(
    (kind) => [RULE_OF_PRICE[kind], toHundredths(found(findPrice(prices, kind, null)).amount)] as const,
  );
  await changeSettings(ctx, { currency, ...Object.fromEntries(rules) });

  for (const { kind, id, amount } of prices) {
    if (id && kind === 'COUPON_VALUE') await revalueCouponTemplate(ctx, id, toHundredths(amount));
    if (id && kind === 'CARD_PRICE') {
      const sale = findPrice(prices, 'SALE_PRICE', id);
      const discountPrice = sale ? toHundredths(sale.amount) : null;
      await repriceCard(ctx, id, { price: toHundredths(amount), discountPrice });
    }
  }

  const held = prices
    .filter(({ kind }) => kind === 'HELD_COUPONS')
    .map(({ from, amount }) => [toHundredths(from), toHundredths(amount)] as const);
  await convertHeldCoupons(ctx, new Map(held), currency);
}

function findPrice(
  prices: ConvertedPrice[],
  kind: ConvertedPrice['kind'],
  id: string | null,
): ConvertedPrice | undefined {
  return prices.find((price) => price.kind === kind && price.id === id);
}
