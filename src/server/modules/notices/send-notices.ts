import type { Channel, NoticeKind } from '../../../contract/enums.ts';
import { after, DAY, SECOND } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { MAIL_CONNECTIONS } from '../../platform/mail.ts';
import { deliverAccountMessage } from './account-messages.ts';
import { attempt } from './attempt.ts';
import { composeMail } from './compose.ts';
import { listMutedTopics } from './inbox.ts';
import { KINDS } from './kinds.ts';
import * as delivery from './delivery.ts';
import * as outbox from './outbox.ts';
import { findRecipient, type Recipient } from './recipients.ts';
import { isTextable } from './routes.ts';
import { sendSms, whenUrgent } from './send-sms.ts';
import { wechatSender } from './send-wechat.ts';
import { selectTrueNotices, type NamedNotice } from './true-notices.ts';

/**
 * The length of one round, in real time. Each round lists what is due afresh, so a backlog delays an urgent message by
 * one round at most.
 */
const TIME_ALLOWED = 15 * SECOND;
/** One connection to the mail server is left free for login codes. */
const AT_ONCE: Record<Channel, number> = { WECHAT: 5, MAIL: MAIL_CONNECTIONS - 1, SMS: 5 };
/** News of something that is already over is worth sending for this long. */
const FRESH_FOR = 2 * DAY;

type Sender = (ctx: Context, notices: [NamedNotice, ...NamedNotice[]], recipient: Recipient) => Promise<void>;

interface Round {
  timeAllowed?: number;
  stopping?: AbortSignal;
  onFailure?: (error: unknown) => void;
}

/** Each channel has its own rounds, so that one which is down delays no other. Never call it inside a transaction. */
export async function sendDueNotices(
  ctx: Context,
  channel: Channel,
  { timeAllowed = TIME_ALLOWED, stopping, onFailure }: Round = {},
): Promise<void> {
  const batches = await outbox.listDueBatches(ctx, channel);
  if (batches.length === 0) return;
  const send = senderFor(channel);
  const deadline = performance.now() + timeAllowed;
  const mayGoOn = (): boolean => performance.now() < deadline && !stopping?.aborted;
  async function work(): Promise<void> {
    for (let batch = batches.shift(); batch; batch = mayGoOn() ? batches.shift() : undefined) {
      await sendBatch(ctx, batch, send).catch((error: unknown) => {
        ctx.log.error({ err: error }, 'A notice was not handled');
        onFailure?.(error);
        // Most likely the database is down or full, so the other batches would fail too. They stay due.
        batches.length = 0;
      });
    }
  }
  // An announcement that is still on its way has one of the connections, and the one for login codes must stay free.
  const workers = AT_ONCE[channel] - Number(await outbox.isAnnouncing(ctx, channel));
  await Promise.all(Array.from({ length: workers }, work));
}

/** Makes the sender for one round. */
export function senderFor(channel: Channel): Sender {
  return { WECHAT: wechatSender(), MAIL: sendMail, SMS: sendSms }[channel];
}

async function sendBatch(ctx: Context, batch: outbox.Batch, send: Sender): Promise<void> {
  await sendClaimed(ctx, batch, await outbox.claim(ctx, batch), send);
}

export async function sendClaimed(
  ctx: Context,
  batch: outbox.Batch,
  claimed: outbox.Claimed[],
  send: Sender,
): Promise<void> {
  const { kind, address, parentId } = batch;
  if (claimed.length === 0) return;
  if (kind === 'ACCOUNT' && address) return sendAlert(ctx, claimed, address);

  const found = await findRecipient(ctx, batch);
  if (!found || kind === 'ACCOUNT' || kind === 'UNREACHABLE') return delivery.skip(ctx, claimed);
  if (await isMuted(ctx, parentId, kind)) return delivery.skip(ctx, claimed, { muted: true });

  const stillTrue = await selectTrueNotices(ctx)
    .where('notices.id', 'in', delivery.idsOf(claimed))
    .orderBy('notices.happensAt')
    .orderBy('notices.createdAt')
    .execute();
  const trueIds = new Set(delivery.idsOf(stillTrue));
  await delivery.discard(
    ctx,
    claimed.filter(({ id }) => !trueIds.has(id)),
  );
  await delivery.expire(
    ctx,
    stillTrue.filter((notice) => isStale(ctx, notice)),
  );

  const [first, ...others] = stillTrue.filter((notice) => !isStale(ctx, notice));
  if (first) await send(ctx, [first, ...others], { ...found, email: address ?? found.email });
}

/** Once the alert is sent, nothing is kept of the old address. */
async function sendAlert(ctx: Context, alerts: outbox.Claimed[], to: string): Promise<void> {
  const channel = to.includes('@') ? 'email' : 'mobile';
  const language = alerts[0]?.facts.language ?? 'en';
  const send = (): Promise<void> => deliverAccountMessage(ctx, { kind: 'addressChanged', channel, to, language });
  await attempt(ctx, alerts, send, { whenSent: delivery.discard });
}

async function isMuted(ctx: Context, parentId: string | null, kind: NoticeKind): Promise<boolean> {
  return parentId !== null && (await listMutedTopics(ctx, parentId)).some((topic) => topic === KINDS[kind].topic);
}

/** A warning is worth sending until the thing happens, however long the server was down. */
function isStale(ctx: Context, { kind, createdAt, happensAt }: NamedNotice): boolean {
  const isWarning = kind !== 'COMMENT' && happensAt && happensAt > createdAt;
  return (isWarning ? happensAt : after(createdAt, FRESH_FOR)) <= ctx.now;
}

function sendMail(ctx: Context, notices: [NamedNotice, ...NamedNotice[]], recipient: Recipient): Promise<void> {
  const { email: to, mobile } = recipient;
  // Only a teacher's notices get here with no mail set up, and the school's checklist reports that once for everybody.
  if (!ctx.mail) return delivery.skip(ctx, notices);
  // The recipient's address was removed after these notices were claimed.
  if (!to) return delivery.postpone(ctx, notices, ctx.now);
  const textable = notices.filter((notice) => isTextable(ctx, mobile, notice.kind) && whenUrgent(ctx, notice));
  return attempt(ctx, notices, () => ctx.mail?.send({ to, ...composeMail(ctx, notices, recipient) }), { textable });
}
