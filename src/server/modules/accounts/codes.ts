import type { Context } from '../../platform/context.ts';
import { randomUUID } from 'node:crypto';
import { CODE_RESEND_SECONDS } from '../../../contract/field-rules.ts';
import { after, before, DAY, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hashOf, randomText } from '../../platform/secrets.ts';
import type { Address } from './addresses.ts';

export const CODE_MINUTES = 10;
const MAX_WRONG_TRIES = 5;
const BLOCK_MINUTES = 10;
/** The caps for an IP address are high, because a mobile carrier puts thousands of phones behind one. */
const CAPS = { address: { hour: 10, day: 20 }, ip: { hour: 200, day: 1000 } };

/** A code works for one purpose at one address. */
export interface CodeUse {
  address: Address;
  purpose: 'login' | 'console' | `change:${string}`;
}

/** Sending again leaves earlier codes valid, since one of them may still be on its way. */
export async function issueCode(ctx: Context, use: CodeUse, ip: string): Promise<{ id: string; code: string }> {
  await lockUnblockedAddress(ctx, use.address);
  await refuseEarlyResend(ctx, use);
  const provider = use.address.channel === 'mobile' ? ctx.sms?.providerFor(use.address.value) : undefined;
  await refuseOverCap(ctx, 'address', use.address.value, provider?.codeCaps);
  await refuseOverCap(ctx, 'ip', ip);

  const id = randomUUID();
  const code = randomText('0123456789', 6);
  await ctx.db
    .insertInto('codes')
    .values({ id, address: use.address.value, purpose: use.purpose, hash: hashOf(id + code), ip, createdAt: ctx.now })
    .execute();
  return { id, code };
}

/** Deletes a code that could not be sent, so that the parent need not wait before asking again. */
export async function withdrawCode(ctx: Context, id: string): Promise<void> {
  await ctx.db.deleteFrom('codes').where('id', '=', id).execute();
}

/** Returns false rather than throwing, because the count of wrong tries must commit. */
export async function spendCode(ctx: Context, { address, purpose }: CodeUse, code: string): Promise<boolean> {
  const earlierTries = await lockUnblockedAddress(ctx, address);
  const live = await ctx.db
    .selectFrom('codes')
    .select(['id', 'hash'])
    .where('address', '=', address.value)
    .where('purpose', '=', purpose)
    .where('ended', '=', false)
    .where('createdAt', '>', before(ctx.now, CODE_MINUTES * MINUTE))
    .execute();
  const right = live.some(({ id, hash }) => hash === hashOf(id + code));

  const wrongTries = right ? 0 : earlierTries + 1;
  await ctx.db
    .updateTable('codeGuards')
    .set({ wrongTries, lastWrongAt: right ? null : ctx.now })
    .where('address', '=', address.value)
    .execute();
  const endCodes = ctx.db.updateTable('codes').set({ ended: true }).where('address', '=', address.value);
  if (right) await endCodes.where('purpose', '=', purpose).execute();
  else if (wrongTries >= MAX_WRONG_TRIES) await endCodes.execute();
  return right;
}

export async function forgetCodes(ctx: Context, address: Address): Promise<void> {
  await ctx.db.deleteFrom('codes').where('address', '=', address.value).execute();
}

export async function forgetOldCodes(ctx: Context): Promise<void> {
  const yesterday = before(ctx.now, DAY);
  await ctx.db.deleteFrom('codes').where('createdAt', '<', yesterday).execute();
  await ctx.db
    .deleteFrom('codeGuards')
    .where((eb) => eb.or([eb('lastWrongAt', 'is', null), eb('lastWrongAt', '<', yesterday)]))
    .execute();
}

/** Returns the number of wrong tries that still count. */
async function lockUnblockedAddress(ctx: Context, { value: address }: Address): Promise<number> {
  const { wrongTries, lastWrongAt } = await ctx.db
    .insertInto('codeGuards')
    .values({ address })
    .onConflict((conflict) => conflict.column('address').doUpdateSet({ address }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const waitMs = lastWrongAt ? after(lastWrongAt, BLOCK_MINUTES * MINUTE).getTime() - ctx.now.getTime() : 0;
  if (waitMs <= 0) return 0;
  if (wrongTries >= MAX_WRONG_TRIES) throw new Refusal('TOO_MANY_WRONG_CODES', { minutes: Math.ceil(waitMs / MINUTE) });
  return wrongTries;
}

async function refuseEarlyResend(ctx: Context, { address, purpose }: CodeUse): Promise<void> {
  const last = await ctx.db
    .selectFrom('codes')
    .select('createdAt')
    .where('address', '=', address.value)
    .where('purpose', '=', purpose)
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const waited = last ? (ctx.now.getTime() - last.createdAt.getTime()) / SECOND : Infinity;
  if (waited < CODE_RESEND_SECONDS) {
    throw new Refusal('CODE_TOO_SOON', {
      retryAfterSeconds: Math.min(CODE_RESEND_SECONDS, Math.ceil(CODE_RESEND_SECONDS - waited)),
    });
  }
}

async function refuseOverCap(
  ctx: Context,
  column: keyof typeof CAPS,
  value: string,
  caps = CAPS[column],
): Promise<void> {
  const sent = await ctx.db
    .selectFrom('codes')
    .select(({ fn }) => [
      fn.countAll<number>().as('day'),
      fn.countAll<number>().filterWhere('createdAt', '>', before(ctx.now, HOUR)).as('hour'),
    ])
    .where(column, '=', value)
    .where('createdAt', '>', before(ctx.now, DAY))
    .executeTakeFirstOrThrow();
  if (sent.hour >= caps.hour || sent.day >= caps.day) throw new Refusal('TOO_MANY_CODES');
}
