import type { Channel } from '../../../contract/enums.ts';
import { openContext, type Context } from '../../platform/context.ts';
import * as delivery from './delivery.ts';
import * as outbox from './outbox.ts';
import { sendClaimed, senderFor } from './send-notices.ts';

/**
 * One round of a channel's announcements. They go one at a time, and only while the channel has nothing else to send,
 * so the other messages never queue behind them. Never call it inside a transaction.
 */
export async function sendDueAnnouncements(
  ctx: Context,
  channel: Channel,
  { stopping }: { stopping?: AbortSignal } = {},
): Promise<void> {
  await delivery.markUnconfirmed(ctx, channel);
  const send = senderFor(channel);
  for (const { id, ...batch } of await outbox.listDueAnnouncements(ctx, channel)) {
    // A fresh context, since a round may outlast a claim, which must run from the moment that it is made.
    const later = await openContext(ctx);
    if (stopping?.aborted || (await outbox.hasOtherWork(later, channel))) return;
    await sendClaimed(later, batch, await outbox.claimAnnouncement(later, id, channel), send);
  }
}
