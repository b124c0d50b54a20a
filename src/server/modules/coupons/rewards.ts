import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import { hashOf } from '../../platform/secrets.ts';
import { translated } from '../../platform/texts/localized.ts';
import type { Address } from '../accounts/addresses.ts';
import { grantCoupon } from './coupons.ts';

export async function grantScholarship(ctx: Context, parentId: string, address: Address): Promise<void> {
  if (!(await noteAddress(ctx, address))) return;
  await grantCoupon(ctx, parentId, {
    cause: `scholarship:${parentId}`,
    name: translated('Scholarship', '奖学金', '獎學金'),
    description: translated(
      'A welcome gift. Use it on a recharge card.',
      '新用户注册礼，购买充值卡时可用。',
      '新用戶註冊禮，購買儲值卡時可用。',
    ),
    value: ctx.settings.scholarship,
    days: ctx.settings.scholarshipDays,
  });
}

/** True if no account has had this address before. From now on it earns no scholarship. */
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

export function grantReferralReward(ctx: Context, inviterId: string, friendId: string): Promise<void> {
  return grantCoupon(ctx, inviterId, {
    cause: `referral:${friendId}`,
    name: translated('Referral reward', '邀请奖励', '邀請獎勵'),
    description: translated(
      'Thank you for inviting a friend. Use it on a recharge card.',
      '感谢您邀请好友，购买充值卡时可用。',
      '感謝您邀請好友，購買儲值卡時可用。',
    ),
    value: ctx.settings.referralReward,
    days: ctx.settings.referralRewardDays,
  });
}
