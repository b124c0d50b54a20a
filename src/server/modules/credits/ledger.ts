import type { Context } from '../../platform/context.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';

// The entries are the truth, and the account is their running total. Its constraint keeps held + frozen ≤ balance.

export async function openAccount(ctx: Context, parentId: string): Promise<void> {
  await ctx.db.insertInto('creditAccounts').values({ parentId }).execute();
}

export function getAccount(ctx: Context, parentId: string): Promise<Row<'creditAccounts'>> {
  return ctx.db.selectFrom('creditAccounts').selectAll().where('parentId', '=', parentId).executeTakeFirstOrThrow();
}

/** What no booked lesson holds, and no refund or dispute has frozen. */
export async function freeCredit(ctx: Context, parentId: string): Promise<number> {
  const { recharged, consumed, held, frozen } = await getAccount(ctx, parentId);
  return recharged - consumed - held - frozen;
}

/** A negative amount thaws. */
export async function freezeCredit(ctx: Context, parentId: string, amount: number): Promise<void> {
  await ctx.db
    .updateTable('creditAccounts')
    .set((eb) => ({ frozen: eb('frozen', '+', amount) }))
    .where('parentId', '=', parentId)
    .execute();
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
