import { z } from 'zod';
import { DIRECT_METHODS } from '../../direct-payment.ts';
import type { EndpointTable } from '../../endpoint.ts';
import { CURRENCIES, PAYMENT_METHODS } from '../../enums.ts';
import { MAX_REMARK_LENGTH, MAX_STAFF_AMOUNT } from '../../field-rules.ts';
import { id, instant, optional, text } from '../../fields.ts';
import { screenshot } from '../direct-payment.ts';
import { preview, previewed } from '../preview.ts';
import { ofFamily } from './families.ts';
import { familyName } from './teaching.ts';

const money = z.object({ amount: z.number(), currency: z.enum(CURRENCIES) });

/** A parent says that she has paid the school directly. Its id is the recharge's. */
export const claim = money.extend({
  id: z.string(),
  family: familyName,
  reference: z.string(),
  method: z.enum(PAYMENT_METHODS).nullable(),
  /** The lessons that were ordered. */
  lessons: z.number(),
  orderedAt: instant,
  claimedAt: instant,
  hasScreenshot: z.boolean(),
});
export type Claim = z.infer<typeof claim>;

const claimPreview = preview.extend({
  paidLessons: z.number(),
  giftLessons: z.number(),
  /** The amount that buys exactly what was ordered. */
  due: z.number(),
  /** The order's coupon has gone to another recharge, and does not count here. */
  couponLost: z.boolean(),
  /** What staff have credited to the family since the order, which may be this same transfer. */
  creditedSince: z.array(money.extend({ id: z.string(), dateTime: instant })),
});
export type ClaimPreview = z.infer<typeof claimPreview>;

const ofClaim = ofFamily.extend({ rechargeId: id });
const arrival = ofClaim.extend({
  /**
   * The amount that arrived, in the recharge's currency. An amount other than the one due buys lessons in proportion.
   */
  amount: z.number().multipleOf(0.01).min(0.01).max(MAX_STAFF_AMOUNT),
  /** Credits the lessons that were ordered, whatever the amount. */
  asOrdered: z.boolean().default(false),
});

export const claimEndpoints = {
  'GET /console/family/claims': {
    summary: "The family's claims of direct payment that wait for staff, oldest first",
    access: 'staff',
    input: ofFamily,
    output: z.array(claim),
  },
  'GET /console/family/claim/screenshot': {
    summary: "A claim's screenshot, if it has one",
    access: 'staff',
    input: ofClaim,
    output: screenshot,
  },
  'PUT /console/family/claim/confirm': {
    summary: 'Confirm the amount that arrived for a claim, and credit its lessons',
    access: 'staff',
    audit: true,
    input: arrival.extend({ method: optional(z.enum(DIRECT_METHODS)), ...previewed }),
    output: z.null(),
  },
  'POST /console/family/claim/confirm/preview': {
    summary: 'What confirming a claim would do',
    access: 'staff',
    input: arrival,
    output: claimPreview,
  },
  'PUT /console/family/claim/decline': {
    summary: 'Decline a claim; the parent reads the reason',
    access: 'staff',
    audit: true,
    input: ofClaim.extend({ reason: text(MAX_REMARK_LENGTH).min(1) }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
