import { after, before, DAY, latest, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { attempt } from './attempt.ts';
import { composeSms } from './compose.ts';
import { KINDS } from './kinds.ts';
import * as delivery from './delivery.ts';
import type { Recipient } from './recipients.ts';
import type { NamedNotice } from './true-notices.ts';

/** A lesson this near is worth an SMS. */
const URGENT_WITHIN = 2 * DAY;

/**
 * Each notice waits until it is urgent. A template holds one lesson, and providers allow a number one text a minute.
 */
export async function sendSms(
  ctx: Context,
  notices: [NamedNotice, ...NamedNotice[]],
  recipient: Recipient,
): Promise<void> {
  const { mobile: to, email } = recipient;
  const kind = KINDS[notices[0].kind].sms;
  if (!kind || !to || !ctx.sms?.reaches(to, kind))
    // Missing mail settings are reported once, on the school's checklist, and not for each notice.
    return email && !ctx.mail ? delivery.skip(ctx, notices) : giveUp(ctx, notices);

  let hasSent = false;
  for (const notice of notices) {
    const urgentFrom = whenUrgent(ctx, notice);
    if (!urgentFrom) await delivery.skip(ctx, [notice]);
    else if (hasSent || urgentFrom > ctx.now)
      await delivery.postpone(ctx, [notice], latest(urgentFrom, after(ctx.now, MINUTE)));
    else {
      hasSent = true;
      await attempt(ctx, [notice], () => ctx.sms?.send({ to, ...composeSms(ctx, notice, kind, recipient) }));
    }
  }
}

/**
 * When a notice becomes urgent: a lesson's when the lesson is near, and any other at once. Undefined if it never will.
 */
export function whenUrgent(ctx: Context, { kind, happensAt }: NamedNotice): Date | undefined {
  const { sms, topic } = KINDS[kind];
  if (!sms) return undefined;
  if (topic === 'LOW_CREDIT' || topic === 'ANNOUNCEMENT' || kind === 'PLACE_OFFERED') return ctx.now;
  return happensAt && happensAt > ctx.now ? before(happensAt, URGENT_WITHIN) : undefined;
}

/** Only urgent notices are listed for staff to pass on. Listing every reminder too would bury them. */
async function giveUp(ctx: Context, notices: NamedNotice[]): Promise<void> {
  const missed = notices.filter((notice) => notice.kind !== 'REMINDER' && whenUrgent(ctx, notice));
  await delivery.markUnreachable(ctx, missed, 'NO_SMS');
  await delivery.skip(
    ctx,
    notices.filter((notice) => !missed.includes(notice)),
  );
}
