import { after, before, DAY, latest, MINUTE, SECOND } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { reasonOf } from '../../platform/log.ts';
import { composeMail, composeSms } from './compose.ts';
import { listMutedTopics } from './inbox.ts';
import { KINDS } from './kinds.ts';
import * as outbox from './outbox.ts';
import { findRecipient, routeTo, type Recipient } from './recipients.ts';
import { selectTrueNotices, type NamedNotice } from './true-notices.ts';

/** Of each tick, in real time. What is left waits for the next, so a slow mail server holds up nothing else. */
const TIME_ALLOWED = 15 * SECOND;
const AT_ONCE = 5;
/** News of something that is already over is worth sending for this long. */
const FRESH_FOR = 2 * DAY;
/** A lesson this near is worth an SMS. */
const URGENT_WITHIN = 2 * DAY;

/** Calls the network: never inside a transaction. */
export async function sendDueNotices(ctx: Context, timeAllowed = TIME_ALLOWED): Promise<void> {
  const batches = await outbox.listDueBatches(ctx);
  const deadline = performance.now() + timeAllowed;
  async function work(): Promise<void> {
    for (let batch = batches.shift(); batch; batch = performance.now() < deadline ? batches.shift() : undefined) {
      await sendBatch(ctx, batch).catch((error: unknown) => ctx.log.error({ err: error }, 'A notice was not handled'));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function sendBatch(ctx: Context, batch: outbox.Batch): Promise<void> {
  const claimed = await outbox.claim(ctx, batch);
  if (claimed.length === 0) return;

  const recipient = await findRecipient(ctx, batch);
  const route = recipient && routeTo(ctx, recipient);
  if (!route || (await isMuted(ctx, batch))) return outbox.skip(ctx, claimed);

  const stillTrue = await selectTrueNotices(ctx)
    .where('notices.id', 'in', outbox.idsOf(claimed))
    .orderBy('notices.happensAt')
    .orderBy('notices.createdAt')
    .execute();
  const trueIds = new Set(outbox.idsOf(stillTrue));
  await outbox.discard(
    ctx,
    claimed.filter(({ id }) => !trueIds.has(id)),
  );
  await outbox.expire(
    ctx,
    stillTrue.filter((notice) => isStale(ctx, notice)),
  );

  const [first, ...others] = stillTrue.filter((notice) => !isStale(ctx, notice));
  if (first) await (route.channel === 'MAIL' ? sendMail : sendSms)(ctx, [first, ...others], recipient, route.to);
}

async function isMuted(ctx: Context, { parentId, kind }: outbox.Batch): Promise<boolean> {
  return parentId !== null && (await listMutedTopics(ctx, parentId)).some((topic) => topic === KINDS[kind].topic);
}

/** A warning is worth sending until the thing happens, however long the server was down. */
function isStale(ctx: Context, { kind, createdAt, happensAt }: NamedNotice): boolean {
  const isWarning = kind !== 'COMMENT' && happensAt && happensAt > createdAt;
  return (isWarning ? happensAt : after(createdAt, FRESH_FOR)) <= ctx.now;
}

function sendMail(
  ctx: Context,
  notices: [NamedNotice, ...NamedNotice[]],
  recipient: Recipient,
  to: string,
): Promise<void> {
  return attempt(ctx, notices, () => ctx.mail?.send({ to, ...composeMail(ctx, notices, recipient) }));
}

/** Each waits until its lesson is near. A template holds one lesson, and providers allow a number one text a minute. */
async function sendSms(
  ctx: Context,
  notices: [NamedNotice, ...NamedNotice[]],
  recipient: Recipient,
  to: string,
): Promise<void> {
  const kind = KINDS[notices[0].kind].sms;
  if (!kind || !ctx.sms?.reaches(to, kind)) return outbox.skip(ctx, notices);

  let hasSent = false;
  for (const notice of notices) {
    const urgentFrom = notice.happensAt && notice.happensAt > ctx.now && before(notice.happensAt, URGENT_WITHIN);
    if (!urgentFrom) await outbox.skip(ctx, [notice]);
    else if (hasSent || urgentFrom > ctx.now)
      await outbox.postpone(ctx, [notice], latest(urgentFrom, after(ctx.now, MINUTE)));
    else {
      hasSent = true;
      await attempt(ctx, [notice], () => ctx.sms?.send({ to, ...composeSms(ctx, notice, kind, recipient) }));
    }
  }
}

async function attempt(ctx: Context, notices: NamedNotice[], send: () => Promise<void> | undefined): Promise<void> {
  try {
    await send();
  } catch (error) {
    ctx.log.warn({ err: error }, 'A notice could not be sent');
    return outbox.markFailed(ctx, notices, reasonOf(error));
  }
  await outbox.markSent(ctx, notices);
}
