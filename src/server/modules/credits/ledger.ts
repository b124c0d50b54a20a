import type { Context } from '../../platform/context.ts';
import type { NewRow } from '../../platform/database/database.ts';

// The entries are the truth, and the account is their running total. Its constraint keeps 0 ≤ held ≤ balance.

export async function openAccount(ctx: Context, parentId: string): Promise<void> {
  await ctx.db.insertInto('creditAccounts').values({ parentId }).execute();
}

/** What no booked lesson holds. */
export async function freeCredit(ctx: Context, parentId: string): Promise<number> {
  const account = await ctx.db
    .selectFrom('creditAccounts')
    .selectAll()
    .where('parentId', '=', parentId)
    .executeTakeFirstOrThrow();
  return account.recharged - account.consumed - account.held;
}

export async function addCredit(
  ctx: Context,
  recharge: { id: string; parentId: string; paidCredit: number; giftCredit: number },
): Promise<void> {
  const { id: rechargeId, parentId } = recharge;
  await append(ctx, { parentId, kind: 'PAID', amount: recharge.paidCredit, cause: `paid:${rechargeId}`, rechargeId });
  await append(ctx, { parentId, kind: 'GIFT', amount: recharge.giftCredit, cause: `gift:${rechargeId}`, rechargeId });
}

/** Release the lesson's hold first. */
export async function consumeCredit(
  ctx: Context,
  { id, parentId, cost }: { id: string; parentId: string; cost: number },
): Promise<void> {
  await append(ctx, { parentId, kind: 'LESSON', amount: -cost, cause: `lesson:${id}`, arrangementId: id });
}

export async function holdCredit(ctx: Context, parentId: string, amount: number): Promise<void> {
  if (amount === 0) return;
  await ctx.db
    .updateTable('creditAccounts')
    .set((eb) => ({ held: eb('held', '+', amount) }))
    .where('parentId', '=', parentId)
    .execute();
}

export function releaseCredit(ctx: Context, parentId: string, amount: number): Promise<void> {
  return holdCredit(ctx, parentId, -amount);
}

/** A cause that is already in the ledger adds nothing. */
async function append(ctx: Context, entry: Omit<NewRow<'creditEntries'>, 'createdAt'>): Promise<void> {
  if (entry.amount === 0) return;
  const added = await ctx.db
    .insertInto('creditEntries')
    .values({ ...entry, createdAt: ctx.now })
    .onConflict((conflict) => conflict.column('cause').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return;
  await ctx.db
    .updateTable('creditAccounts')
    .set((eb) =>
      entry.kind === 'LESSON'
        ? { consumed: eb('consumed', '-', entry.amount) }
        : { recharged: eb('recharged', '+', entry.amount) },
    )
    .where('parentId', '=', entry.parentId)
    .execute();
}
