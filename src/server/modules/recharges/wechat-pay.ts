import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { providerOf } from '../../platform/payments/providers.ts';
import { notFound } from '../../platform/refusal.ts';
import { isUnpaid } from './checkouts.ts';
import { getRecharge, type RechargeRow } from './recharges.ts';

interface WeChatPayRecharge {
  recharge: RechargeRow;
  checkout: Row<'wechatPayCheckouts'>;
  isPayable: boolean;
}

/**
 * Finds a recharge by its id alone, which is the secret in its payment page's address. Another provider's is not found.
 */
export async function getWeChatPayRecharge(ctx: Context, id: string): Promise<WeChatPayRecharge> {
  const checkout = await ctx.db
    .selectFrom('wechatPayCheckouts')
    .selectAll()
    .where('rechargeId', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const recharge = await getRecharge(ctx, id);
  const isOpen = isUnpaid(recharge) && recharge.flag === null;
  const isPayable = isOpen && !checkout.closed && checkout.expiresAt > ctx.now && Boolean(providerOf(ctx, recharge));
  return { recharge, checkout, isPayable };
}
