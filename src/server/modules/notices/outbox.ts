// Finds the messages that are due on a channel, and claims them for one process. delivery.ts records the result.
import { sql, type RawBuilder } from 'kysely';
import type { Channel, MessageKind } from '../../../contract/enums.ts';
import { after, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { transact } from '../../platform/database/transaction.ts';
import { wechatAppId } from '../../platform/wechat/app-id.ts';
import { KINDS } from './kinds.ts';

/**
 * How long a claim lasts. What a process claimed before it died is then due again. WeChat's claim is shorter, since
 * WeChat drops a repeated message for only ten minutes.
 */
const CLAIM: Record<Channel, number> = { WECHAT: 5 * MINUTE, MAIL: 10 * MINUTE, SMS: 10 * MINUTE };
const BATCHES_PER_ROUND = 2000;
/** These kinds go ahead of any number of others that are due. */
const URGENT = ['ACCOUNT', ...Object.entries(KINDS).flatMap(([kind, { sms }]) => (sms ? kind : []))];
const ANNOUNCEMENTS_PER_ROUND = 500;
/** Spelled as in the partial indexes that depend on it. */
export const IS_ANNOUNCEMENT = sql<boolean>`notices.kind in ('ANNOUNCEMENT', 'PROMOTION')`;

/** One recipient's notices of one kind, for one address, that are waiting for one channel. */
export interface Batch {
  channel: Channel;
  parentId: string | null;
  teacherId: string | null;
  kind: MessageKind;
  address?: string | null;
}

export type Claimed = Pick<Row<'notices'>, 'id' | 'attempts' | 'facts'>;

export async function listDueBatches(ctx: Context, channel: Channel): Promise<Batch[]> {
  const batches = await selectDue(ctx, channel)
    .select(['parentId', 'teacherId', 'kind', 'address'])
    .groupBy(['parentId', 'teacherId', 'kind', 'address'])
    .orderBy(sql`kind = any(${URGENT})`, 'desc')
    .orderBy(sql`min(due_at)`)
    .limit(BATCHES_PER_ROUND)
    .execute();
  return batches.map((batch) => ({ ...batch, channel }));
}

/** Claims a batch. Of two processes, the second waits for the rows and then finds that they are no longer due. */
export function claim(ctx: Context, { channel, parentId, teacherId, kind, address = null }: Batch): Promise<Claimed[]> {
  return transact(ctx, (tx) =>
    tx.db
      .updateTable('notices')
      .set({ delivery: 'SENDING', channel, dueAt: after(tx.now, CLAIM[channel]) })
      .where((eb) => eb.and({ parentId, teacherId, kind, address }))
      .where('dueAt', '<=', tx.now)
      .where(nextChannel(tx), '=', channel)
      .returning(['id', 'attempts', 'facts'])
      .execute(),
  );
}

/**
 * Announcements are listed apart. The notices of a family that is due for planning wait, since its plan may make them
 * untrue.
 */
function selectDue(ctx: Context, channel: Channel) {
  return ctx.db
    .selectFrom('notices')
    .where('dueAt', '<=', ctx.now)
    .where(sql<boolean>`not ${IS_ANNOUNCEMENT}`)
    .where(nextChannel(ctx), '=', channel)
    .where(sql<boolean>`not exists (select from plan_requests where plan_requests.parent_id = notices.parent_id)`);
}

/** Whether any message but an announcement is due on this channel, or on its way. */
export async function hasOtherWork(ctx: Context, channel: Channel): Promise<boolean> {
  const onItsWay = selectBeingSent(ctx, channel).where(sql<boolean>`not ${IS_ANNOUNCEMENT}`);
  return (await selectDue(ctx, channel).select('id').unionAll(onItsWay).limit(1).execute()).length > 0;
}

export async function isAnnouncing(ctx: Context, channel: Channel): Promise<boolean> {
  return (await selectBeingSent(ctx, channel).where(IS_ANNOUNCEMENT).limit(1).execute()).length > 0;
}

function selectBeingSent(ctx: Context, channel: Channel) {
  return ctx.db
    .selectFrom('notices')
    .select('id')
    .where(sql<boolean>`delivery = 'SENDING'`)
    .where('channel', '=', channel)
    .where('dueAt', '>', ctx.now);
}

export async function listDueAnnouncements(ctx: Context, channel: Channel): Promise<(Batch & { id: string })[]> {
  const due = await ctx.db
    .selectFrom('notices')
    .select(['id', 'parentId', 'teacherId', 'kind'])
    .where(isWaitingFor(ctx, channel))
    .where(IS_ANNOUNCEMENT)
    .orderBy('dueAt')
    .limit(ANNOUNCEMENTS_PER_ROUND)
    .execute();
  return due.map((notice) => ({ ...notice, channel }));
}

/** Unlike `claim`, this never takes over from a process that died, which may have sent the message. */
export function claimAnnouncement(ctx: Context, id: string, channel: Channel): Promise<Claimed[]> {
  return transact(ctx, (tx) =>
    tx.db
      .updateTable('notices')
      .set({ delivery: 'SENDING', channel, dueAt: after(tx.now, CLAIM[channel]) })
      .where('id', '=', id)
      .where(isWaitingFor(tx, channel))
      .returning(['id', 'attempts', 'facts'])
      .execute(),
  );
}

function isWaitingFor(ctx: Context, channel: Channel): RawBuilder<boolean> {
  return sql`delivery = 'WAITING' and due_at <= ${ctx.now} and ${nextChannel(ctx)} = ${channel}`;
}

/**
 * The first route left to a notice. It is chosen when the notice is due, so that it follows a changed link or address.
 * A receipt goes to the address typed at checkout. SMS comes last, and also ends the notices that nothing can carry.
 */
function nextChannel(ctx: Context): RawBuilder<Channel> {
  const hasMail = sql.lit(ctx.mail !== undefined);
  return sql`case
    when notices.parent_id is null then case when notices.address not like '%@%' then 'SMS' else 'MAIL' end
    when notices.kind <> 'PROMOTION' and notices.wechat_miss is null
      and not (${hasMail} and notices.address is not null) and exists (
      select from wechat_links link where link.parent_id = notices.parent_id and link.app_id = ${wechatAppId(ctx)}
    ) then 'WECHAT'
    when ${hasMail} and not notices.mail_refused
      and coalesce(notices.address, (select email from parents where parents.id = notices.parent_id)) is not null
    then 'MAIL'
    else 'SMS' end`;
}
