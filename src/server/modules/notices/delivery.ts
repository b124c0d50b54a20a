// Records the result of a try at sending notices that outbox.ts has claimed.
import { sql, type Updateable } from 'kysely';
import type { Channel, UnreachableCause, WechatMiss } from '../../../contract/enums.ts';
import { after, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row, Tables } from '../../platform/database/database.ts';
import { IS_ANNOUNCEMENT } from './outbox.ts';

/** The wait doubles from a minute, so the last attempt is about eight hours after the first. */
const MAX_ATTEMPTS = 10;

type Notices = Pick<Row<'notices'>, 'id' | 'attempts'>[];

/** Marks the announcements whose sender's claim has expired, so that they are never sent again. */
export async function markUnconfirmed(ctx: Context, channel: Channel): Promise<void> {
  const lapsed = await ctx.db
    .selectFrom('notices')
    .select(['id', 'attempts'])
    .where(sql<boolean>`delivery = 'SENDING' and ${IS_ANNOUNCEMENT}`)
    .where('channel', '=', channel)
    .where('dueAt', '<=', ctx.now)
    .execute();
  await update(ctx, lapsed, { delivery: 'UNCONFIRMED', dueAt: null, failure: null });
}

export function markSent(ctx: Context, notices: Notices): Promise<void> {
  return update(ctx, notices, { delivery: 'SENT', dueAt: null, failure: null });
}

/** Passes notices to their next route, where they are due at once with all their tries. */
export function passOn(
  ctx: Context,
  notices: Notices,
  why: { wechatMiss: WechatMiss } | { mailRefused: true },
): Promise<void> {
  return update(ctx, notices, {
    ...why,
    delivery: 'WAITING',
    dueAt: ctx.now,
    channel: null,
    attempts: 0,
    failure: null,
  });
}

export function skip(ctx: Context, notices: Notices, { muted = false } = {}): Promise<void> {
  return update(ctx, notices, { delivery: 'SKIPPED', dueAt: null, channel: null, muted });
}

/** A notice that went stale while it was being retried counts as a failure, which staff should hear of. */
export async function expire(ctx: Context, notices: Notices): Promise<void> {
  for (const notice of notices)
    await (notice.attempts > 0 ? update(ctx, [notice], { delivery: 'FAILED', dueAt: null }) : skip(ctx, [notice]));
}

export function postpone(ctx: Context, notices: Notices, dueAt: Date): Promise<void> {
  return update(ctx, notices, { delivery: 'WAITING', dueAt });
}

/** The notices are retried together, so that they stay one mail. */
export function markFailed(ctx: Context, notices: Notices, failure: string): Promise<void> {
  const attempts = Math.max(...notices.map((notice) => notice.attempts)) + 1;
  const dueAt = attempts < MAX_ATTEMPTS ? after(ctx.now, 2 ** (attempts - 1) * MINUTE) : null;
  return update(ctx, notices, { delivery: dueAt ? 'WAITING' : 'FAILED', attempts, dueAt, failure });
}

/** Such a notice is not tried again unless the family's address changes. */
export function markUnreachable(
  ctx: Context,
  notices: Notices,
  unreachable: UnreachableCause,
  failure: string | null = null,
): Promise<void> {
  return update(ctx, notices, {
    delivery: 'FAILED',
    dueAt: null,
    unreachable,
    failure,
    ...(unreachable === 'NO_SMS' && { channel: null }),
  });
}

/** Deletes notices. A notice's cause is then free again, should it come true once more. */
export async function discard(ctx: Context, notices: Notices): Promise<void> {
  if (notices.length > 0) await ctx.db.deleteFrom('notices').where('id', 'in', idsOf(notices)).execute();
}

export function idsOf(notices: Notices): string[] {
  return notices.map(({ id }) => id);
}

async function update(ctx: Context, notices: Notices, changes: Updateable<Tables['notices']>): Promise<void> {
  if (notices.length > 0) await ctx.db.updateTable('notices').set(changes).where('id', 'in', idsOf(notices)).execute();
}
