import { askRefund } from '../flows/refunds/ask-refund.ts';
import { approveRefund } from '../flows/refunds/decide-refund.ts';
import { sendPart } from '../flows/refunds/pay-refund.ts';
import { setFollowUp } from '../modules/families/follow-ups.ts';
import { quoteRefund } from '../modules/refunds/quote.ts';
import { listParts } from '../modules/refunds/refunds.ts';
import { findStaffAt } from '../modules/staff/staff.ts';
import type { Context } from '../platform/context.ts';
import { found } from '../platform/refusal.ts';
import { pay } from './acts.ts';
import { price } from './price.ts';
import type { Timeline } from './timeline.ts';

/** A friend gets a refund and then buys again through the advisor, so that the books show both. */
export function planRefund(timeline: Timeline): void {
  const friend = (ctx: Context) =>
    ctx.db.selectFrom('parents').select('id').where('email', '=', 'friend2@example.com').executeTakeFirstOrThrow();

  timeline.on(28, async (ctx) => {
    const { id } = await friend(ctx);
    const refundId = await askRefund(ctx, id, (await quoteRefund(ctx, id)).shares);
    await approveRefund(ctx, refundId);
    for (const part of await listParts(ctx, refundId)) await sendPart(ctx, part);
  });
  timeline.on(14, async (ctx) => {
    const { id: parentId } = await friend(ctx);
    await setFollowUp(ctx, [parentId], { advisorId: found(await findStaffAt(ctx, 'advisor@example.com')).id });
    const money = { method: 'ALIPAY', paid: price(ctx, 600), currency: ctx.settings.currency } as const;
    await pay(ctx, { parentId, type: 'USER', paidCredit: 2400, giftCredit: 0, ...money });
  });
}
