import { z } from 'zod';
import { MAX_WAITING_CLAIMS } from '../../direct-payment.ts';
import type { EndpointTable } from '../../endpoint.ts';
import { CREDIT_ENTRY_KINDS, CURRENCIES, PAYMENT_METHODS, PAYMENT_PROVIDERS, RECHARGE_FLAGS } from '../../enums.ts';
import { MAX_REFERENCE_LENGTH, MAX_REMARK_LENGTH, MAX_STAFF_AMOUNT, MAX_STAFF_LESSONS } from '../../field-rules.ts';
import { id, instant, optional, text } from '../../fields.ts';
import { pageOf } from '../../lists.ts';
import { ofFamily, paging } from './families.ts';
import { requestId } from './fields.ts';
import { preview, previewed } from '../preview.ts';

const ledgerEntry = z.object({
  id: z.string(),
  kind: z.enum(CREDIT_ENTRY_KINDS),
  /** The signed change to the balance. */
  lessons: z.number(),
  dateTime: instant,
  remark: z.string().nullable(),
  lesson: z.object({ studentNickname: z.string(), startDateTime: instant }).nullable(),
});
export type LedgerEntry = z.infer<typeof ledgerEntry>;

const flaggedPayment = z.object({
  id: z.string(),
  flag: z.enum(RECHARGE_FLAGS),
  provider: z.enum(PAYMENT_PROVIDERS).nullable(),
  createdDateTime: instant,
  paid: z.number(),
  currency: z.enum(CURRENCIES),
  lessons: z.number(),
  frozenLessons: z.number(),
  removedLessons: z.number(),
  /** What the provider says arrived, when that is not the price. */
  received: z.object({ amount: z.number(), currency: z.string() }).nullable(),
  /** The money of the refunds and disputes that stand and are not settled. */
  reversed: z.number(),
});
export type FlaggedPayment = z.infer<typeof flaggedPayment>;

const signedLessons = z.number().multipleOf(0.01).min(-MAX_STAFF_LESSONS).max(MAX_STAFF_LESSONS);
const lessons = signedLessons.min(0);
const remark = text(MAX_REMARK_LENGTH);
const ofRecharge = ofFamily.extend({ rechargeId: id });
const adjustment = ofFamily.extend({ lessons: signedLessons.refine((count) => Math.abs(count) >= 0.01) });
const change = { access: 'staff', output: z.null() } as const;

export const familyMoneyEndpoints = {
  'POST /console/family/ledger/list': {
    summary: "Every change to a family's balance, newest first",
    access: 'staff',
    input: ofFamily.extend(paging.shape),
    output: pageOf(ledgerEntry),
  },
  'POST /console/family/payment': {
    ...change,
    summary: 'Record money that was paid to the school directly, and credit its lessons',
    audit: true,
    input: ofFamily.extend({
      requestId,
      method: z.enum(PAYMENT_METHODS),
      currency: z.enum(CURRENCIES),
      amount: z.number().multipleOf(0.01).min(0.01).max(MAX_STAFF_AMOUNT),
      paidLessons: lessons.min(0.01),
      giftLessons: lessons.default(0),
      /** The card only names the recharge: the figures are those given here. */
      cardId: optional(id),
      remark: optional(remark),
      /** The payment's number on the bank's or the app's statement, for the list of payments. */
      reference: optional(text(MAX_REFERENCE_LENGTH)),
      /**
       * The family's waiting claims, each confirmed by staff to be other money. The call is refused if one is left out.
       */
      otherClaimIds: z.array(id).max(MAX_WAITING_CLAIMS).default([]),
    }),
  },
  'PUT /console/family/payment/void': {
    ...change,
    summary: 'Void a recharge that staff entered or confirmed, and take its lessons back',
    audit: true,
    input: ofRecharge.extend({ reason: remark.min(1), ...previewed }),
  },
  'POST /console/family/payment/void/preview': {
    summary: 'What voiding a recharge would do',
    access: 'staff',
    input: ofRecharge,
    output: preview,
  },
  'POST /console/family/adjustment': {
    ...change,
    summary: 'Add lessons to a balance, or with a negative number take them away; the parent reads the reason',
    audit: true,
    input: adjustment.extend({ requestId, reason: remark.min(1), ...previewed }),
  },
  'POST /console/family/adjustment/preview': {
    summary: 'What an adjustment would do',
    access: 'staff',
    input: adjustment,
    output: preview,
  },
  'POST /console/family/coupon': {
    ...change,
    summary: "Grant one of the school's coupons",
    audit: true,
    input: ofFamily.extend({ requestId, couponId: id }),
  },

  'GET /console/family/flags': {
    summary: "The family's payments that need a decision",
    access: 'staff',
    input: ofFamily,
    output: z.array(flaggedPayment),
  },
  'PUT /console/family/flag/acknowledge': {
    ...change,
    summary: 'Clear a flag that asks for no decision',
    audit: true,
    input: ofRecharge,
  },
  'PUT /console/family/flag/credit': {
    ...change,
    summary: 'Accept a wrong amount, and credit the lessons that were ordered',
    audit: true,
    input: ofRecharge,
  },
  'PUT /console/family/flag/void': {
    ...change,
    summary: 'Void a payment of the wrong amount; the money is returned at the provider',
    audit: true,
    input: ofRecharge,
  },
  'PUT /console/family/flag/reversal': {
    ...change,
    summary: 'Settle a refund or a dispute begun at the provider: remove some frozen lessons, and thaw the rest',
    audit: true,
    input: ofRecharge.extend({ removedLessons: lessons }),
  },
} as const satisfies EndpointTable;
