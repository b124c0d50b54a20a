import { z } from 'zod';
import { CLAIM_STATUSES } from '../direct-payment.ts';
import type { EndpointTable } from '../endpoint.ts';
import {
  CARD_TYPES,
  CARD_UNITS,
  CURRENCIES,
  PAYMENT_METHODS,
  PAYMENT_PROVIDERS,
  RECHARGE_STATUSES,
  RECHARGE_TYPES,
} from '../enums.ts';
import { added, byId, email, id, inCurrency, instant, nothing, optional, ownParentId } from '../fields.ts';
import { IN_APP_PATH } from '../in-app-path.ts';
import { filter, listRequest, pageOf } from '../lists.ts';
import { moneyLimits, WIDEST_CURRENCY } from '../money-limits.ts';

const rechargeCard = z.object({
  id: z.string(),
  name: z.string(),
  type: z.enum(CARD_TYPES),
  unit: z.enum(CARD_UNITS),
  lessons: z.number(),
  /** Gift lessons on top of `lessons`. */
  award: z.number(),
  price: z.number(),
  /** If set, the card sells for this instead of `price`. */
  discountPrice: z.number().nullable(),
  /** The value of all the card's lessons at the list price. */
  totalValue: z.number(),
  /** The card's price, divided by all its lessons. */
  lessonPrice: z.number(),
  hot: z.boolean(),
  /** The best choice, preselected. */
  recommended: z.boolean(),
  currency: added(z.enum(CURRENCIES)),
});
export type RechargeCard = z.infer<typeof rechargeCard>;

export const recharge = z.object({
  id: z.string(),
  status: z.enum(RECHARGE_STATUSES),
  type: z.enum(RECHARGE_TYPES),
  method: z.enum(PAYMENT_METHODS).nullable(),
  /** All the credit that the recharge grants. */
  lessons: z.number(),
  rechargeCardName: z.string().nullable(),
  couponName: z.string().nullable(),
  paid: z.number(),
  currency: z.enum(CURRENCIES),
  remark: z.string().nullable(),
  createdDateTime: instant,
  completedDateTime: instant.nullable(),
  voidedDateTime: instant.nullable(),
  /** The payment page, whichever provider serves it, while it can be paid. */
  stripeSessionUrl: z.string().nullable(),
  couponValue: added(z.number().nullable()),
  /** The part of `lessons` that was not paid for. */
  giftLessons: added(z.number()),
  /** Null unless its provider is DIRECT. */
  claimStatus: added(z.enum(CLAIM_STATUSES).nullable()),
  /** Null for what staff recorded or the school gave. */
  provider: added(z.enum(PAYMENT_PROVIDERS).nullable()),
  /** The demo's sandbox stands in for the provider. */
  sandbox: added(z.boolean()),
  /**
   * The provider could not close this checkout. It keeps its coupon until it is paid or expires, and blocks no other
   * checkout.
   */
  setAside: added(z.boolean()),
  /** When its payment page expires, while it has one. */
  payableUntil: added(instant.nullable()),
  /** The screen to which the parent was going at checkout. */
  returnTo: added(z.string().nullable()),
});
export type Recharge = z.infer<typeof recharge>;

const receipt = recharge.extend({
  completedDateTime: instant,
  number: z.string(),
  schoolName: z.string(),
  payerName: z.string(),
  payerAddress: z.string().nullable(),
  paidLessons: z.number(),
  /** The price before the coupon. */
  price: z.number(),
  /** The money that has gone back. */
  refunds: z.array(z.object({ amount: z.number(), dateTime: instant, chargeback: z.boolean() })),
  /** Why staff voided it. */
  voidReason: z.string().nullable(),
});
export type Receipt = z.infer<typeof receipt>;

/** What has gone back of a purchase: money, credit or both. */
const payback = z.object({
  id: z.string(),
  rechargeId: z.string(),
  /** REFUND is the school's own. CREDIT is what staff took, or a win gave back, after one of the other two. */
  kind: z.enum(['REFUND', 'PROVIDER_REFUND', 'CHARGEBACK', 'CREDIT']),
  dateTime: instant,
  amount: z.number(),
  currency: z.enum(CURRENCIES),
  method: z.enum(PAYMENT_METHODS).nullable(),
  /** The credit that left the balance, negative if it came back, and the gift that lapsed besides. */
  lessons: z.number(),
  lapsingLessons: z.number(),
  /** What the purchase cost, the paid lessons that it gave, and when. */
  paid: z.number(),
  paidLessons: z.number(),
  boughtDateTime: instant,
});
export type Payback = z.infer<typeof payback>;

const shownFigure = z.number().min(0).max(moneyLimits(WIDEST_CURRENCY).maxCardPrice);

const checkout = z
  .object({
    domain: optional(z.literal('PARENT')),
    parentId: ownParentId,
    /** Where the receipt goes, in place of the account's own address. */
    parentEmail: optional(email),
    /** Defaults to the provider that `payments` in the school's info names. */
    provider: added(optional(z.enum(PAYMENT_PROVIDERS))),
    /** A path of the app, to which the result page leads in whichever browser it is opened. */
    returnTo: added(optional(z.string().regex(IN_APP_PATH))),
    rechargeCardId: optional(id),
    acquiredCouponId: optional(id),
    /** In the school's currency, in place of a card. It takes no coupon. */
    amount: added(optional(z.number().multipleOf(0.01))),
    /** The total and the credit that the parent was shown. The checkout is refused if either has changed. */
    expectedPaid: added(optional(shownFigure)),
    expectedLessons: added(optional(shownFigure)),
    ...inCurrency,
  })
  .refine((request) => request.amount === undefined || !request.rechargeCardId, { path: ['amount'] });

export const rechargeEndpoints = {
  'GET /rechargeCard/findAllPublished': {
    summary: 'The cards on sale',
    access: 'public',
    input: nothing,
    output: z.array(rechargeCard),
  },
  'GET /rechargeCard/findById': { summary: 'One card on sale', access: 'public', input: byId, output: rechargeCard },
  'POST /recharge/checkout/user': {
    summary: 'Open a checkout for a card or an amount',
    access: 'parent',
    input: checkout,
    output: recharge,
  },
  'GET /recharge/findById': {
    summary: 'One recharge; an open one is checked with the provider first',
    access: 'parent',
    input: byId,
    output: recharge,
  },
  'PUT /recharge/cancel': {
    summary: 'Close an open checkout at the provider; one that turns out to be paid is completed instead',
    access: 'parent',
    added: true,
    input: byId,
    output: recharge,
  },
  'GET /recharge/findCouponHolders': {
    summary: 'The unpaid checkouts that keep their coupons, since their providers cannot close them now',
    access: 'parent',
    added: true,
    input: nothing,
    output: z.array(recharge),
  },
  'GET /recharge/findPaybacks': {
    summary: "What has gone back of the family's purchases, latest first",
    access: 'parent',
    added: true,
    input: nothing,
    output: z.array(payback),
  },
  'GET /recharge/receipt': {
    summary: 'The receipt of a recharge that was completed, even if staff have since voided it',
    access: 'parent',
    added: true,
    input: byId,
    output: receipt,
  },
  'POST /recharge/list': {
    summary: "The family's recharges",
    access: 'parent',
    input: listRequest({
      filters: {
        parentId: filter(id),
        status: filter(z.enum(RECHARGE_STATUSES)),
        type: filter(z.enum(RECHARGE_TYPES)),
      },
      sorts: ['createdDateTime'],
    }),
    output: pageOf(recharge),
  },
} as const satisfies EndpointTable;
