import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { CURRENCIES, PAYMENT_METHODS, REFUND_PART_STATUSES, REFUND_STATUSES } from '../enums.ts';
import { byId, instant, nothing } from '../fields.ts';
import { preview, previewed } from './preview.ts';

const money = z.object({ amount: z.number(), currency: z.enum(CURRENCIES) });
export type Money = z.infer<typeof money>;

/** What goes back of one purchase. */
const share = money.extend({
  rechargeId: z.string(),
  rechargeCardName: z.string().nullable(),
  boughtDateTime: instant,
  method: z.enum(PAYMENT_METHODS).nullable(),
  /** What the purchase cost, and the paid lessons that it gave. */
  paid: z.number(),
  paidLessons: z.number(),
  lessons: z.number(),
  lapsingLessons: z.number(),
});
export type RefundShare = z.infer<typeof share>;

const quote = preview.extend({
  /** One total for each currency. Empty if nothing can be refunded. */
  totals: z.array(money),
  parts: z.array(share),
  /** Credit that stays: held by lessons inside the cutoff or past, unpriced, reversed at the provider, or a gift. */
  leftOut: z.array(z.object({ reason: z.enum(['HELD', 'NO_PRICE', 'REVERSED', 'GIFT']), lessons: z.number() })),
});
export type RefundQuote = z.infer<typeof quote>;

export const refundPart = share.extend({
  id: z.string(),
  status: z.enum(REFUND_PART_STATUSES),
  paidDateTime: instant.nullable(),
  /** Paid by the school itself, and not through the payment provider. */
  byHand: z.boolean(),
  /** How the money went back, once it has. Null if that was not recorded. */
  paidMethod: z.enum(PAYMENT_METHODS).nullable(),
});

export const refund = z.object({
  id: z.string(),
  status: z.enum(REFUND_STATUSES),
  totals: z.array(money),
  parts: z.array(refundPart),
  declineReason: z.string().nullable(),
  askedDateTime: instant,
  decidedDateTime: instant.nullable(),
});
export type Refund = z.infer<typeof refund>;

export const refundEndpoints = {
  'GET /refund/quote': {
    summary: 'What a refund would return now, and what it would cost the timetable',
    access: 'parent',
    added: true,
    input: nothing,
    output: quote,
  },
  'POST /refund': {
    summary: "Ask for the quoted refund, and freeze its credit; refused if the quote's totals have changed",
    access: 'parent',
    added: true,
    input: z.object({
      totals: z
        .array(money.extend({ amount: z.number().positive().multipleOf(0.01) }))
        .min(1)
        .max(CURRENCIES.length),
      ...previewed,
    }),
    output: refund,
  },
  'PUT /refund/withdraw': {
    summary: 'Take back a request that is not decided yet',
    access: 'parent',
    added: true,
    input: byId,
    output: refund,
  },
  'GET /refund/findAll': {
    summary: "The family's refunds, latest first",
    access: 'parent',
    added: true,
    input: nothing,
    output: z.array(refund),
  },
} as const satisfies EndpointTable;
