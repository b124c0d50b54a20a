import type { refundDeskEndpoints } from '../../../contract/endpoints/console/refunds.ts';
import { approveRefund, declineRefund } from '../../flows/refunds/decide-refund.ts';
import { recordPartPaid, retryPart } from '../../flows/refunds/pay-refund.ts';
import { viewRefundPage } from '../../views/console/refunds.ts';
import type { Handlers } from '../handler.ts';

export const refundDeskHandlers: Handlers<typeof refundDeskEndpoints> = {
  'POST /console/refund/list': viewRefundPage,
  async 'PUT /console/refund/approve'(ctx, { refundId }) {
    await approveRefund(ctx, refundId);
    return null;
  },
  async 'PUT /console/refund/decline'(ctx, { refundId, reason }) {
    await declineRefund(ctx, refundId, reason);
    return null;
  },
  async 'PUT /console/refund/retry'(ctx, { partId }) {
    await retryPart(ctx, partId);
    return null;
  },
  async 'PUT /console/refund/recordPaid'(ctx, { partId, note }) {
    await recordPartPaid(ctx, partId, note);
    return null;
  },
};
