import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { COUPON_STATUSES, CURRENCIES, RECOMMENDATION_STATUSES } from '../enums.ts';
import { added, id, instant, nothing, ownParentId } from '../fields.ts';
import { filter, listRequest, pageOf } from '../lists.ts';

/**
 * What a course that stopped for lack of credit is waiting for. REFUND and FROZEN mean that the credit would be enough,
 * but is frozen: by the parent's own request, or by a refund or a dispute at the provider.
 */
const creditStop = z.object({ waitsFor: z.enum(['RECHARGE', 'RESTART', 'REFUND', 'FROZEN']).nullable() });
export type CreditStop = z.infer<typeof creditStop>;

export const coverage = z.object({
  /**
   * How much of the timetable the balance covers: ALL is to the end of every running course, and YEAR is more than a
   * year.
   */
  extent: z.enum(['NO_TIMETABLE', 'NOTHING', 'PART', 'YEAR', 'ALL']),
  /** The last lesson that is covered before the first that is not. */
  lastDateTime: instant.nullable(),
  firstUnpaidDateTime: instant.nullable(),
  /** The timetable has only trials, which are free whatever the balance. */
  onlyTrials: added(z.boolean()),
});
export type Coverage = z.infer<typeof coverage>;

const acquiredCoupon = z.object({
  id: z.string(),
  couponName: z.string(),
  couponDescription: z.string(),
  couponValue: z.number(),
  acquiredDate: instant,
  expiredDate: instant,
  status: z.enum(COUPON_STATUSES),
  currency: added(z.enum(CURRENCIES)),
});
export type AcquiredCoupon = z.infer<typeof acquiredCoupon>;

const consume = z.object({
  id: z.string(),
  /** Empty for an adjustment by staff, whose reason is the `remark`. */
  studentNickname: z.string(),
  /** Negative for a charge that was returned. */
  lessons: z.number(),
  dateTime: instant,
  remark: z.string(),
  arrangementId: added(z.string().nullable()),
  /** The school is reviewing this charge. */
  disputed: added(z.boolean()),
});
export type Consume = z.infer<typeof consume>;

const recommendation = z.object({
  id: z.string(),
  referrerId: z.string(),
  referralNickname: z.string(),
  status: z.enum(RECOMMENDATION_STATUSES),
  /** When it reached its status. */
  dateTime: instant,
  createdDateTime: instant,
});
export type Recommendation = z.infer<typeof recommendation>;

export const walletEndpoints = {
  'GET /parent/creditStop': {
    summary: 'What the courses that stopped for want of credit are waiting for; null if there are none',
    access: 'parent',
    added: true,
    input: nothing,
    output: creditStop,
  },
  'GET /parent/coverage': {
    summary: "Until when the balance covers the family's timetable",
    access: 'parent',
    added: true,
    input: nothing,
    output: coverage,
  },
  'POST /acquiredCoupon/list': {
    summary: "The family's coupons",
    access: 'parent',
    input: listRequest({
      filters: { parentId: filter(id), status: filter(z.enum(COUPON_STATUSES)) },
      sorts: ['acquiredDate', 'expiredDate'],
    }),
    output: pageOf(acquiredCoupon),
  },
  'GET /acquiredCoupon/findEnabled': {
    summary: 'The coupons usable with a card, best first',
    access: 'parent',
    input: z.object({ parentId: ownParentId, rechargeCardId: id }),
    output: z.array(acquiredCoupon),
  },
  'POST /consume/list': {
    summary: 'What the credit was spent on',
    access: 'parent',
    input: listRequest({ filters: { parentId: filter(id), studentId: added(filter(id)) }, sorts: ['dateTime'] }),
    output: pageOf(consume),
  },
  'POST /recommendation/list': {
    summary: 'The friends whom the parent invited',
    access: 'parent',
    input: listRequest({
      filters: { parentId: filter(id), referrerId: filter(id), status: filter(z.enum(RECOMMENDATION_STATUSES)) },
      sorts: ['createdDateTime', 'dateTime'],
    }),
    output: pageOf(recommendation),
  },
} as const satisfies EndpointTable;
