import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { CARD_UNITS, CURRENCIES } from '../../enums.ts';
import { MAX_NAME_LENGTH } from '../../field-rules.ts';
import { edited, id, inCurrency, nothing } from '../../fields.ts';
import { moneyLimits, WIDEST_CURRENCY } from '../../money-limits.ts';
import { PRICE_LIMITS } from '../../school-rules.ts';
import { localized, localizedText, requestId } from './fields.ts';

const consoleCard = z.object({
  id: z.string(),
  name: localized,
  unit: z.enum(CARD_UNITS),
  lessons: z.number(),
  /** Gift lessons on top of `lessons`. */
  award: z.number(),
  currency: z.enum(CURRENCIES),
  price: z.number(),
  /** If set, the card sells for this instead of `price`. */
  discountPrice: z.number().nullable(),
  hot: z.boolean(),
  recommended: z.boolean(),
  /** On sale in the parent's app. */
  published: z.boolean(),
  /** The number of completed purchases. */
  sold: z.int(),
});
export type ConsoleCard = z.infer<typeof consoleCard>;

const couponTemplate = z.object({
  id: z.string(),
  name: localized,
  description: localized,
  currency: z.enum(CURRENCIES),
  value: z.number(),
  /** How long the coupon is valid, once granted. */
  days: z.int(),
  archived: z.boolean(),
});
export type CouponTemplate = z.infer<typeof couponTemplate>;

const { maxCardPrice, maxCouponValue } = moneyLimits(WIDEST_CURRENCY);
const decimal = z.number().multipleOf(0.01);

const cardFields = z.object({
  name: localizedText(MAX_NAME_LENGTH),
  unit: z.enum(CARD_UNITS),
  lessons: decimal.positive().max(PRICE_LIMITS.lessons),
  award: decimal.min(0).max(PRICE_LIMITS.lessons),
  price: decimal.min(0).max(maxCardPrice),
  discountPrice: decimal.min(0).max(maxCardPrice).nullable(),
  hot: z.boolean(),
  recommended: z.boolean(),
  published: z.boolean(),
});
export type CardFields = z.infer<typeof cardFields>;

const couponFields = z.object({
  name: localizedText(MAX_NAME_LENGTH),
  description: localizedText(PRICE_LIMITS.couponDescription, { required: false }),
  value: decimal.positive().max(maxCouponValue),
  days: z.int().min(1).max(PRICE_LIMITS.couponDays),
  archived: z.boolean(),
});
export type CouponFields = z.infer<typeof couponFields>;

export const priceEndpoints = {
  'GET /console/cards': {
    summary: 'Every recharge card, those on sale first',
    access: 'staff',
    input: nothing,
    output: z.array(consoleCard),
  },
  'POST /console/card': {
    summary: 'Add a recharge card',
    access: 'owner',
    audit: true,
    input: cardFields.extend({ requestId, ...inCurrency }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/card': {
    summary: 'Change the given fields of a recharge card. What was sold stays as it was',
    access: 'owner',
    audit: true,
    input: cardFields.partial().extend({ cardId: id, ...inCurrency, ...edited }),
    output: z.null(),
  },
  'GET /console/coupons': {
    summary: 'The coupons that staff may grant, archived ones last',
    access: 'staff',
    input: nothing,
    output: z.array(couponTemplate),
  },
  'POST /console/coupon': {
    summary: 'Add a coupon for staff to grant',
    access: 'owner',
    audit: true,
    input: couponFields.extend({ requestId, ...inCurrency }),
    output: z.object({ id: z.string() }),
  },
  'PUT /console/coupon': {
    summary: 'Change the given fields of a coupon. Those already granted stay as they were',
    access: 'owner',
    audit: true,
    input: couponFields.partial().extend({ couponId: id, ...inCurrency, ...edited }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
