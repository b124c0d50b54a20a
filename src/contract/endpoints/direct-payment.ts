import { z } from 'zod';
import { DIRECT_METHODS, MAX_SCREENSHOT_MEGABYTES } from '../direct-payment.ts';
import type { EndpointTable } from '../endpoint.ts';
import { byId, instant, optional } from '../fields.ts';
import { recharge } from './recharges.ts';

const account = z.object({
  method: z.enum(DIRECT_METHODS),
  qrCode: z.string().nullable(),
  bank: z.object({ bankName: z.string(), accountName: z.string(), accountNumber: z.string() }).nullable(),
});
export type DirectAccount = z.infer<typeof account>;

const directPayment = z.object({
  /** For the transfer's note, by which staff find the payment. */
  reference: z.string(),
  accounts: z.array(account),
  /** The school's own words about paying. */
  note: z.string(),
  claimedDateTime: instant.nullable(),
  /** The order's coupon has gone to another recharge, so the same money buys only `lessons`. */
  couponLost: z.boolean(),
  /** The credit that the recharge's amount buys. */
  lessons: z.number(),
  /** When the first of the family's picked times is let go. */
  heldUntil: instant.nullable(),
});
export type DirectPayment = z.infer<typeof directPayment>;

/** A `data:` URL, so that the picture has no address that works without a login. */
export const screenshot = z.object({ dataUrl: z.string().nullable() });

const ofParent = { access: 'parent', added: true, input: byId } as const;

export const directPaymentEndpoints = {
  'GET /recharge/direct': {
    ...ofParent,
    summary: 'Where to send the money of a DIRECT recharge, and how its claim stands',
    output: directPayment,
  },
  'PUT /recharge/claim': {
    ...ofParent,
    summary: 'Say that a DIRECT recharge is paid, even if its checkout has ended. Staff then confirm or decline it',
    input: byId.extend({ method: optional(z.enum(DIRECT_METHODS)) }),
    output: recharge,
  },
  'PUT /recharge/claim/withdraw': {
    ...ofParent,
    summary: 'Take back a claim that is waiting, and erase its screenshot. It can be made again',
    output: recharge,
  },
  'POST /recharge/claim/screenshot': {
    ...ofParent,
    summary: `Add or replace the screenshot of a waiting claim: a JPEG or PNG of at most ${MAX_SCREENSHOT_MEGABYTES} MB`,
    upload: true,
    output: z.null(),
  },
  'GET /recharge/claim/screenshot': { ...ofParent, summary: "A claim's screenshot, if it has one", output: screenshot },
} as const satisfies EndpointTable;
