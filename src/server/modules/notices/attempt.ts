import type { Context } from '../../platform/context.ts';
import { reasonOf } from '../../platform/log.ts';
import { isFinal } from '../../platform/message-refused.ts';
import * as delivery from './delivery.ts';
import * as outbox from './outbox.ts';

interface AttemptOptions {
  whenSent?: (ctx: Context, notices: outbox.Claimed[]) => Promise<void>;
  /** The notices that can go by SMS if this route refuses them for good. */
  textable?: outbox.Claimed[];
}

/** Sends one mail or SMS, and records what became of its notices. */
export async function attempt(
  ctx: Context,
  notices: outbox.Claimed[],
  send: () => Promise<void> | undefined,
  { whenSent = delivery.markSent, textable = [] }: AttemptOptions = {},
): Promise<void> {
  try {
    await send();
  } catch (error) {
    ctx.log.warn({ err: error }, 'A notice could not be sent');
    if (!isFinal(error)) return delivery.markFailed(ctx, notices, reasonOf(error));
    await delivery.passOn(ctx, textable, { mailRefused: true });
    const lost = notices.filter((notice) => !textable.includes(notice));
    return delivery.markUnreachable(ctx, lost, 'REFUSED', reasonOf(error));
  }
  await whenSent(ctx, notices);
}
