import type { Context } from '../../platform/context.ts';

export async function recordInvitation(ctx: Context, inviterId: string, friendId: string): Promise<void> {
  await ctx.db
    .insertInto('recommendations')
    .values({ referrerId: inviterId, referralId: friendId, status: 'SIGNUP', createdAt: ctx.now, changedAt: ctx.now })
    .execute();
}

/** The inviter who is still waiting for this friend's first payment. */
export async function findWaitingInviter(ctx: Context, friendId: string): Promise<string | undefined> {
  const waiting = await ctx.db
    .selectFrom('recommendations')
    .select('referrerId')
    .where('referralId', '=', friendId)
    .where('status', '=', 'SIGNUP')
    .executeTakeFirst();
  return waiting?.referrerId;
}

export async function recordFirstPayment(ctx: Context, friendId: string): Promise<void> {
  await ctx.db
    .updateTable('recommendations')
    .set({ status: 'RECHARGE', changedAt: ctx.now })
    .where('referralId', '=', friendId)
    .where('status', '=', 'SIGNUP')
    .execute();
}
