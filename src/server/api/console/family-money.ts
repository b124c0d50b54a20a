import type { familyMoneyEndpoints } from '../../../contract/endpoints/console/family-money.ts';
import { adjustCredit, creditChange } from '../../flows/payments/adjust-credit.ts';
import { recordPayment } from '../../flows/payments/record-payment.ts';
import {
  acknowledgeFlag,
  creditWrongAmount,
  settleReversal,
  voidWrongAmount,
} from '../../flows/payments/settle-flag.ts';
import { paymentVoiding, voidPayment } from '../../flows/payments/void-payment.ts';
import { grantFromTemplate } from '../../modules/coupons/templates.ts';
import { toHundredths } from '../../modules/credits/prices.ts';
import { viewFlaggedPayments, viewLedgerPage } from '../../views/console/family.ts';
import type { Handlers } from '../handler.ts';
import { answerPreview } from '../previews.ts';
import { asFamily, onFamily } from './as-family.ts';

/** The provider goes on reporting after an account is deleted, and its flags must still be cleared. */
const EVEN_IF_DELETED = { evenIfDeleted: true };

export const familyMoneyHandlers: Handlers<typeof familyMoneyEndpoints> = {
  'POST /console/family/ledger/list': asFamily(viewLedgerPage),
  'POST /console/family/payment': onFamily((ctx, parentId, input) => {
    const { requestId, method, currency, cardId, remark, reference = '' } = input;
    return recordPayment(
      ctx,
      parentId,
      {
        ...{ requestId, method, currency, cardId, remark },
        reference: reference || null,
        paid: toHundredths(input.amount),
        paidCredit: toHundredths(input.paidLessons),
        giftCredit: toHundredths(input.giftLessons),
      },
      input.otherClaimIds,
    );
  }),
  'PUT /console/family/payment/void': onFamily((ctx, parentId, { rechargeId, reason, planId }) =>
    voidPayment(ctx, parentId, rechargeId, reason, planId),
  ),
  'POST /console/family/payment/void/preview': asFamily((ctx, { rechargeId }: { rechargeId: string }) =>
    answerPreview(ctx, paymentVoiding(ctx.viewer.id, rechargeId)),
  ),
  'POST /console/family/adjustment': onFamily((ctx, parentId, { requestId, lessons, reason, planId }) =>
    adjustCredit(ctx, parentId, { requestId, reason, credit: toHundredths(lessons) }, planId),
  ),
  'POST /console/family/adjustment/preview': asFamily((ctx, { lessons }: { lessons: number }) =>
    answerPreview(ctx, creditChange(ctx.viewer.id, toHundredths(lessons))),
  ),
  'POST /console/family/coupon': onFamily((ctx, parentId, { couponId, requestId }) =>
    grantFromTemplate(ctx, parentId, couponId, requestId),
  ),

  'GET /console/family/flags': asFamily(viewFlaggedPayments),
  'PUT /console/family/flag/credit': onFamily((ctx, parentId, { rechargeId: id }) =>
    creditWrongAmount(ctx, { id, parentId }),
  ),
  'PUT /console/family/flag/acknowledge': onFamily(
    (ctx, parentId, { rechargeId: id }) => acknowledgeFlag(ctx, { id, parentId }),
    EVEN_IF_DELETED,
  ),
  'PUT /console/family/flag/void': onFamily(
    (ctx, parentId, { rechargeId: id }) => voidWrongAmount(ctx, { id, parentId }),
    EVEN_IF_DELETED,
  ),
  'PUT /console/family/flag/reversal': onFamily(
    (ctx, parentId, { rechargeId: id, removedLessons }) =>
      settleReversal(ctx, { id, parentId }, toHundredths(removedLessons)),
    EVEN_IF_DELETED,
  ),
};
