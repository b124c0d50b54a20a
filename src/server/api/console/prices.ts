import type { priceEndpoints } from '../../../contract/endpoints/console/prices.ts';
import { addCard, changeCard } from '../../flows/school/edit-card.ts';
import { addCoupon, changeCoupon } from '../../flows/school/edit-coupon.ts';
import { idOfRequest } from '../../platform/request-id.ts';
import { viewCards, viewCouponTemplates } from '../../views/console/prices.ts';
import { done, type Handlers } from '../handler.ts';
import { readCard, readCoupon } from '../whole-records.ts';

export const priceHandlers: Handlers<typeof priceEndpoints> = {
  'GET /console/cards': viewCards,

  async 'POST /console/card'(ctx, { requestId, expectedCurrency, ...card }) {
    const id = idOfRequest(requestId);
    await addCard(ctx, id, card, expectedCurrency);
    return { id };
  },

  'PUT /console/card': async (ctx, { cardId, expectedCurrency, ...changes }) =>
    done(changeCard(ctx, cardId, { ...(await readCard(ctx, { cardId })), ...changes }, expectedCurrency)),

  'GET /console/coupons': viewCouponTemplates,

  async 'POST /console/coupon'(ctx, { requestId, expectedCurrency, ...coupon }) {
    const id = idOfRequest(requestId);
    await addCoupon(ctx, id, coupon, expectedCurrency);
    return { id };
  },

  async 'PUT /console/coupon'(ctx, { couponId, expectedCurrency, ...changes }) {
    const coupon = { ...(await readCoupon(ctx, { couponId })), ...changes };
    return done(changeCoupon(ctx, couponId, coupon, expectedCurrency));
  },
};
