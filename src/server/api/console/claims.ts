import { MAX_WAITING_CLAIMS } from '../../../contract/direct-payment.ts';
import type { claimEndpoints } from '../../../contract/endpoints/console/claims.ts';
import { confirmClaim, declineClaim, previewClaim } from '../../flows/payments/decide-claim.ts';
import { fromHundredths, toHundredths } from '../../modules/credits/prices.ts';
import { readScreenshot } from '../../modules/images/screenshots.ts';
import { getDirectRecharge } from '../../modules/recharges/claims.ts';
import { viewWaitingClaims } from '../../views/console/claims.ts';
import { viewPreview } from '../../views/timetable/preview.ts';
import { shown } from '../../views/wording.ts';
import type { Handlers } from '../handler.ts';
import { asFamily, onFamily } from './as-family.ts';

export const claimHandlers: Handlers<typeof claimEndpoints> = {
  'GET /console/family/claims': asFamily(
    async (ctx) => (await viewWaitingClaims(ctx, MAX_WAITING_CLAIMS, ctx.viewer.id)).items,
  ),
  'GET /console/family/claim/screenshot': async (ctx, { familyId, rechargeId }) =>
    readScreenshot(ctx, (await getDirectRecharge(ctx, rechargeId, familyId)).screenshotId),
  'PUT /console/family/claim/confirm': onFamily((ctx, parentId, { rechargeId, amount, asOrdered, method, planId }) =>
    confirmClaim(ctx, parentId, { rechargeId, cents: toHundredths(amount), asOrdered, method }, planId),
  ),
  'POST /console/family/claim/confirm/preview': asFamily(
    async (ctx, { amount, ...arrival }: { rechargeId: string; amount: number; asOrdered: boolean }) => {
      const confirmation = await previewClaim(ctx, ctx.viewer.id, { ...arrival, cents: toHundredths(amount) });
      return {
        ...(await viewPreview(ctx, confirmation.effect, confirmation.planId)),
        paidLessons: fromHundredths(confirmation.paidCredit),
        giftLessons: fromHundredths(confirmation.giftCredit),
        due: fromHundredths(confirmation.due),
        couponLost: confirmation.isCouponLost,
        creditedSince: confirmation.creditedSince.map(({ id, paid, currency, completedAt, createdAt }) => ({
          ...{ id, currency, amount: fromHundredths(paid) },
          dateTime: shown(ctx, completedAt ?? createdAt),
        })),
      };
    },
  ),
  'PUT /console/family/claim/decline': onFamily((ctx, parentId, { rechargeId, reason }) =>
    declineClaim(ctx, parentId, rechargeId, reason),
  ),
};
