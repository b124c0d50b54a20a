import type { refundDeskEndpoints } from '../../../contract/endpoints/console/refunds.ts';
import { approveRefund, declineRefund } from '../../flows/refunds/decide-refund.ts';
import { recordPartPaid, retryPart } from '../../flows/refunds/pay-refund.ts';
import { viewRefundPage } from '../../views/console/refunds.ts';
import { done, type Handlers } from '../handler.ts';

export const refundDeskHandlers: Handlers<typeof refundDeskEndpoints> = {
  'POST /console/refund/list': viewRefundPage,
  'PUT /console/refund/approve': (ctx, { refundId }) => done(approveRefund(ctx, refundId)),
  'PUT /console/refund/decline': (ctx, { refundId, reason }) => done(declineRefund(ctx, refundId, reason)),
  'PUT /console/refund/retry': (ctx, { partId }) => done(retryPart(ctx, partId)),
  'PUT /console/refund/recordPaid': (ctx, { partId, note, method, reference = '' }) =>
    done(recordPartPaid(ctx, partId, { note, method, reference: reference || null })),
};
