import type { CardFields } from '../../../contract/api.ts';
import { priceOf } from '../../../contract/card-price.ts';
import type { Currency } from '../../../contract/enums.ts';
import { moneyLimits } from '../../../contract/money-limits.ts';
import { toHundredths } from '../../modules/credits/prices.ts';
import { createCard, findCard, recommendOnly, updateCard, type CardRow } from '../../modules/recharges/cards.ts';
import { lockPrices } from '../../modules/school/currency.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { withinLimits } from '../payments/price-order.ts';

/** Repeating it with the same id adds nothing. */
export async function addCard(ctx: Context, id: string, fields: CardFields, typedIn?: Currency): Promise<void> {
  const { currency } = await lockPrices(ctx, typedIn);
  if (await findCard(ctx, id)) return;
  await createCard(ctx, { id, ...toCardRow(fields, currency) });
  if (fields.recommended && fields.published) await recommendOnly(ctx, id);
}

export async function changeCard(ctx: Context, id: string, fields: CardFields, typedIn?: Currency): Promise<void> {
  const { currency } = await lockPrices(ctx, typedIn);
  await updateCard(ctx, id, toCardRow(fields, currency));
  if (fields.recommended && fields.published) await recommendOnly(ctx, id);
}

function toCardRow(fields: CardFields, currency: Currency): Omit<CardRow, 'id'> {
  if (fields.price > moneyLimits(currency).maxCardPrice) throw new Refusal('MALFORMED', { field: 'price' });
  const price = toHundredths(fields.price);
  const discountPrice = fields.discountPrice === null ? null : toHundredths(fields.discountPrice);
  if (discountPrice !== null && discountPrice >= price) throw new Refusal('DISCOUNT_NOT_LOWER');
  withinLimits(priceOf({ price, discountPrice }), currency);
  return {
    ...fields,
    type: fields.award > 0 ? 'GIVING' : 'DISCOUNT',
    lessons: toHundredths(fields.lessons),
    award: toHundredths(fields.award),
    price,
    discountPrice,
  };
}
