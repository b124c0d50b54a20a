import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import { PAYMENT_METHODS, PAYMENT_PROVIDERS } from '../../enums.ts';
import { MAX_REFERENCE_LENGTH, MAX_REFUND_NOTE_LENGTH } from '../../field-rules.ts';
import { id, instant, optional, text } from '../../fields.ts';
import { filter, listRequest, pageOf } from '../../lists.ts';
import { refund, refundPart } from '../refunds.ts';

const staffRefund = refund.extend({
  familyId: z.string(),
  /** Empty once the account is deleted. */
  familyName: z.string(),
  parts: z.array(
    refundPart.extend({
      provider: z.enum(PAYMENT_PROVIDERS).nullable(),
      /** The payment provider can pay this part back. */
      online: z.boolean(),
      /** When the provider stops refunding this method of payment. It may be past. */
      onlineUntil: instant.nullable(),
      /** The purchase has a refund or a dispute that was begun at the provider. */
      reversed: z.boolean(),
      failure: z.string().nullable(),
      note: z.string().nullable(),
    }),
  ),
});
export type StaffRefund = z.infer<typeof staffRefund>;

export const refundDeskEndpoints = {
  'POST /console/refund/list': {
    summary: 'Refunds; the open ones are those asked for, or approved and not yet paid',
    access: 'staff',
    input: listRequest({ filters: { open: filter(z.boolean()), familyId: filter(id) }, sorts: ['askedDateTime'] }),
    output: pageOf(staffRefund),
  },
  'PUT /console/refund/approve': {
    summary: 'Approve a refund; what was paid online is then sent back',
    access: 'owner',
    audit: true,
    input: z.object({ refundId: id }),
    output: z.null(),
  },
  'PUT /console/refund/decline': {
    summary: 'Decline a refund, with a reason that the parent sees',
    access: 'owner',
    audit: true,
    input: z.object({ refundId: id, reason: text(MAX_REFUND_NOTE_LENGTH).min(1) }),
    output: z.null(),
  },
  'PUT /console/refund/retry': {
    summary: 'Send a failed part to the provider again',
    access: 'staff',
    audit: true,
    input: z.object({ partId: id }),
    output: z.null(),
  },
  'PUT /console/refund/recordPaid': {
    summary: 'Record that the school itself paid a part of an approved refund',
    access: 'staff',
    audit: true,
    input: z.object({
      partId: id,
      note: text(MAX_REFUND_NOTE_LENGTH).min(1),
      method: optional(z.enum(PAYMENT_METHODS)),
      /** The refund's number on the bank's or the app's statement, for the list of payments. */
      reference: optional(text(MAX_REFERENCE_LENGTH)),
    }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
