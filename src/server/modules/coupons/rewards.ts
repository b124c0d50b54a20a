import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { Row } from '../../platform/database/database.ts';
import { hashOf } from '../../platform/secrets.ts';
import { inEveryLanguage, m } from '../../platform/texts/messages.ts';
import type { Address } from '../accounts/addresses.ts';
import { shareCurrencyLock } from '../school/currency.ts';
import { grantCoupon } from './coupons.ts';

export async function grantScholarship(ctx: Context, parentId: string, address: Address): Promise<void> {
  if (!(await noteAddress(ctx, address))) return;
  const { scholarship, scholarshipDays, currency } = await shareCurrencyLock(ctx);
  await grantCoupon(ctx, parentId, {
    cause: `scholarship:${parentId}`,
    name: inEveryLanguage(m.reward_scholarship),
    description: inEveryLanguage(m.reward_scholarship_description),
    value: scholarship,
    currency,
    days: scholarshipDays,
  });
}

/** Records an address, which then earns no further scholarship. Returns true if no account has had it before. */
export async function noteAddress(ctx: Context, address: Address): Promise<boolean> {
  const noted = await ctx.db
    .insertInto('scholarshipAddresses')
    .values({ hash: hashOf(address.value) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('hash')
    .executeTakeFirst();
  return noted !== undefined;
}

export function noteAddresses(ctx: Context, addresses: Address[]): Promise<void> {
  const hashes = addresses.map(({ value }) => ({ hash: hashOf(value) }));
  return insertAll(ctx.db, 'scholarshipAddresses', hashes, { onConflict: 'do nothing' });
}

type Friend = Pick<Row<'parents'>, 'id' | 'email' | 'mobile'>;

/** An address earns an inviter one reward, even if it is later used for another account. */
export async function grantReferralReward(ctx: Context, inviterId: string, friend: Friend): Promise<void> {
  if (await hasEarnedReward(ctx, addressesOf(friend))) return;
  const { referralReward, referralRewardDays, currency } = await shareCurrencyLock(ctx);
  await grantCoupon(
    ctx,
    inviterId,
    {
      cause: `referral:${friend.id}`,
      name: inEveryLanguage(m.reward_referral),
      description: inEveryLanguage(m.reward_referral_description),
      value: referralReward,
      currency,
      days: referralRewardDays,
    },
    'REFERRAL',
  );
  await noteRewarded(ctx, friend);
}

export async function hasEarnedReward(ctx: Context, addresses: string[]): Promise<boolean> {
  const earned = await ctx.db
    .selectFrom('scholarshipAddresses')
    .select('hash')
    .where(sql<boolean>`hash = any(${addresses.map(hashOf)})`)
    .where('rewarded', '=', true)
    .executeTakeFirst();
  return earned !== undefined;
}

/** If this account has earned its inviter a reward, its present addresses can earn no other. */
export async function noteRewarded(ctx: Context, friend: Friend): Promise<void> {
  await sql`insert into scholarship_addresses (hash, rewarded)
    select unnest(${addressesOf(friend).map(hashOf)}::text[]), true from acquired_coupons where cause = ${`referral:${friend.id}`}
    on conflict (hash) do update set rewarded = true`.execute(ctx.db);
}

function addressesOf({ email, mobile }: Friend): string[] {
  return [email, mobile].filter((address) => address !== null);
}
