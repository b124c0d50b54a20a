// The parent's side of paying the school directly. Nothing here credits a lesson.
import { MAX_WAITING_CLAIMS, SCREENSHOT_EDGE, type DirectMethod } from '../../../contract/direct-payment.ts';
import { lockParent, lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { storeImage } from '../../modules/images/images.ts';
import { redraw } from '../../modules/images/pictures.ts';
import { eraseScreenshot } from '../../modules/images/screenshots.ts';
import { isUnpaid } from '../../modules/recharges/checkouts.ts';
import { findRivalForCoupon, worthOf } from '../../modules/recharges/claim-worth.ts';
import {
  attachScreenshot,
  claimStatusOf,
  getDirectRecharge,
  markClaimed,
  markWithdrawn,
  refuseUnlessWaiting,
  selectWaitingClaims,
} from '../../modules/recharges/claims.ts';
import type { RechargeRow } from '../../modules/recharges/recharges.ts';
import { holdForClaim } from '../../modules/slots/claim-holds.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { closeCheckout } from './close-checkout.ts';

/**
 * Records that the parent says she has paid. Safe to repeat. A checkout that expired, or was cancelled or replaced, can
 * still be claimed.
 */
export async function claimPayment(ctx: Context, parentId: string, id: string, method?: DirectMethod): Promise<void> {
  const found = await findUnclaimed(ctx, parentId, id);
  if (!found) return;
  // If a newer, unpaid checkout has taken the coupon, it gives way to this one, whose money has been sent.
  const rival = await findRivalForCoupon(ctx, found);
  if (rival && isUnpaid(rival)) await closeCheckout(ctx, rival);

  await transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, parentId);
    const recharge = await findUnclaimed(tx, parentId, id);
    if (!recharge) return;
    const { isCouponLost } = await worthOf(tx, recharge, recharge.paid);
    await markClaimed(tx, recharge, { method: method ?? null, isCouponLost });
    await holdForClaim(tx, parentId, tx.now);
  });
}

/** The family's weekly times keep the hold that the claim gave them. */
export function withdrawClaim(ctx: Context, parentId: string, id: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, parentId);
    const recharge = await getDirectRecharge(tx, id, parentId);
    if (claimStatusOf(recharge) === 'UNCLAIMED') return;
    refuseUnlessWaiting(recharge);
    await markWithdrawn(tx, id);
    await eraseScreenshot(tx, recharge.screenshotId);
  });
}

/**
 * Replaces any earlier screenshot. The claim is checked first to save processing the image, and again under the
 * family's lock.
 */
export async function addScreenshot(
  ctx: Context,
  parentId: string,
  id: string,
  read: () => Promise<Buffer>,
): Promise<void> {
  refuseUnlessWaiting(await getDirectRecharge(ctx, id, parentId));
  const bytes = await redraw(read, (image) =>
    image.resize(SCREENSHOT_EDGE, SCREENSHOT_EDGE, { fit: 'inside', withoutEnlargement: true }),
  );
  await transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, parentId);
    const recharge = await getDirectRecharge(tx, id, parentId);
    refuseUnlessWaiting(recharge);
    await eraseScreenshot(tx, recharge.screenshotId);
    const imageId = await storeImage(tx, { kind: 'SCREENSHOT', parentId, contentType: 'image/jpeg', bytes });
    await attachScreenshot(tx, id, imageId);
  });
}

/**
 * Holds the times that a family picks while its claim waits. A timed task does it, so that a pick need not look for a
 * claim.
 */
export function holdLaterPicks(ctx: Context, claim: { parentId: string; claimedAt: Date }): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockParent(tx, claim.parentId);
    await holdForClaim(tx, claim.parentId, claim.claimedAt);
  });
}

/** The recharge to claim, or undefined if it is already claimed or confirmed. */
async function findUnclaimed(ctx: Context, parentId: string, id: string): Promise<RechargeRow | undefined> {
  const recharge = await getDirectRecharge(ctx, id, parentId);
  const status = claimStatusOf(recharge);
  if (status === 'DECLINED') throw new Refusal('CLAIM_DECIDED');
  if (status !== 'UNCLAIMED') return undefined;
  const others = await selectWaitingClaims(ctx, parentId).where('id', '<>', id).execute();
  if (others.length >= MAX_WAITING_CLAIMS) throw new Refusal('TOO_MANY_CLAIMS', { max: MAX_WAITING_CLAIMS });
  return recharge;
}
