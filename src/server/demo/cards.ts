import { createCard, type CardRow } from '../modules/recharges/cards.ts';
import type { Context } from '../platform/context.ts';
import { price } from './price.ts';
import { translated as t } from './translated.ts';

/** Returns the smallest card. */
export async function seedCards(ctx: Context): Promise<CardRow> {
  await createCard(ctx, {
    name: t('Quarter card', '季卡', '季卡'),
    type: 'GIVING',
    unit: 'QUARTER',
    lessons: 2400,
    award: 200,
    price: price(ctx, 600),
    recommended: true,
  });
  await createCard(ctx, {
    name: t('Half-year card', '半年卡', '半年卡'),
    type: 'DISCOUNT',
    unit: 'HALF_YEAR',
    lessons: 4800,
    price: price(ctx, 1200),
    discountPrice: price(ctx, 1080),
    hot: true,
  });
  await createCard(ctx, {
    name: t('Year card', '年卡', '年卡'),
    type: 'GIVING',
    unit: 'YEAR',
    lessons: 9600,
    award: 1200,
    price: price(ctx, 2400),
  });
  return createCard(ctx, {
    name: t('Month card', '月卡', '月卡'),
    type: 'DISCOUNT',
    unit: 'MONTH',
    lessons: 800,
    price: price(ctx, 200),
  });
}
