import { sql, type Expression } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { NewRow, Row } from '../../platform/database/database.ts';
import { notify } from '../notices/notify.ts';

// The entries are the truth, and the account is their running total. Its constraint keeps reserved + frozen ≤ balance.
// The column of reserved credit is `held`.

type Lesson = Pick<Row<'arrangements'>, 'id' | 'parentId' | 'cost' | 'revision'>;

export async function openAccount(ctx: Context, parentId: string): Promise<void> {
  await ctx.db.insertInto('creditAccounts').values({ parentId }).execute();
}

export function openAccounts(ctx: Context, parents: { id: string }[]): Promise<void> {
  return insertAll(
    ctx.db,
    'creditAccounts',
    parents.map(({ id }) => ({ parentId: id })),
  );
}

export function getAccount(ctx: Context, parentId: string): Promise<Row<'creditAccounts'>> {
  return ctx.db.selectFrom('creditAccounts').selectAll().where('parentId', '=', parentId).executeTakeFirstOrThrow();
}

export function findEntry(ctx: Context, cause: string): Promise<Row<'creditEntries'> | undefined> {
  return ctx.db.selectFrom('creditEntries').selectAll().where('cause', '=', cause).executeTakeFirst();
}

/** A negative amount unfreezes credit. */
export async function freezeCredit(ctx: Context, parentId: string, amount: number): Promise<void> {
  await ctx.db
    .updateTable('creditAccounts')
    .set((eb) => ({ frozen: eb('frozen', '+', amount) }))
    .where('parentId', '=', parentId)
    .execute();
}

interface Grant {
  /** The recharge's id. */
  id: string;
  parentId: string;
  paidCredit: number;
  giftCredit: number;
}

export async function addCredit(ctx: Context, recharge: Grant): Promise<void> {
  for (const entry of entriesOf(recharge)) await append(ctx, entry);
}

/** For recharges that were made just now, one to a family. */
export async function addCreditToAll(ctx: Context, recharges: Grant[]): Promise<void> {
  const entries = recharges.flatMap(entriesOf).filter(({ amount }) => amount > 0);
  await insertAll(
    ctx.db,
    'creditEntries',
    entries.map((entry) => ({ ...entry, createdAt: ctx.now })),
  );
  const parentIds = recharges.map(({ parentId }) => parentId);
  const amounts = recharges.map(({ paidCredit, giftCredit }) => paidCredit + giftCredit);
  await sql`update credit_accounts set recharged = recharged + (${amounts}::integer[])[array_position(${parentIds}::uuid[], parent_id)]
    where parent_id = any(${parentIds})`.execute(ctx.db);
}

function entriesOf({
  id: rechargeId,
  parentId,
  paidCredit,
  giftCredit,
}: Grant): Omit<NewRow<'creditEntries'>, 'createdAt'>[] {
  return [
    { parentId, kind: 'PAID', amount: paidCredit, cause: `paid:${rechargeId}`, rechargeId },
    { parentId, kind: 'GIFT', amount: giftCredit, cause: `gift:${rechargeId}`, rechargeId },
  ];
}

/**
 * The caller first stores the outcome and releases the lesson's reserved credit. Each revision is charged at most once.
 */
export async function consumeCredit(ctx: Context, { id, parentId, cost, revision }: Lesson): Promise<void> {
  const taught = sql<Row<'creditEntries'>['taught']>`(
    select jsonb_build_object('number', number, 'name', name) from arrangements join lessons on lessons.id = lesson_id
    where arrangements.id = ${id} and status = 'FINISHED')`;
  await append(
    ctx,
    { parentId, kind: 'LESSON', amount: -cost, cause: `lesson:${id}:${revision}`, arrangementId: id },
    taught,
  );
}

export async function returnCredit(ctx: Context, { id, parentId, cost, revision }: Lesson): Promise<void> {
  await append(ctx, { parentId, kind: 'LESSON', amount: cost, cause: `return:${id}:${revision}`, arrangementId: id });
}

/** A debit by staff. It counts as consumed, and the parent is told. The caller first frees that much credit. */
export async function debitCredit(
  ctx: Context,
  debit: { parentId: string; amount: number; cause: string; remark: string },
): Promise<void> {
  const { parentId, cause, remark } = debit;
  const credit = -debit.amount;
  if (await append(ctx, { ...debit, kind: 'ADJUSTMENT', amount: credit }))
    await notify(ctx, { parentId, kind: 'ADJUSTMENT', cause, facts: { credit, remark } });
}

/** Lowers the total recharged. Returns false if that cause is already in the ledger. */
export function takeBackCredit(
  ctx: Context,
  removal: { parentId: string; rechargeId: string; amount: number; cause: string; remark?: string },
): Promise<boolean> {
  return append(ctx, { ...removal, kind: 'REFUND', amount: -removal.amount });
}

/** Releases what a booked lesson had reserved, once it has an outcome. Reserving is the planner's job. */
export async function releaseCredit(ctx: Context, parentId: string, amount: number): Promise<void> {
  if (amount === 0) return;
  await ctx.db
    .updateTable('creditAccounts')
    .set((eb) => ({ held: eb('held', '-', amount) }))
    .where('parentId', '=', parentId)
    .execute();
}

/** A cause that is already in the ledger adds nothing. */
async function append(
  ctx: Context,
  entry: Omit<NewRow<'creditEntries'>, 'createdAt'>,
  taught?: Expression<Row<'creditEntries'>['taught']>,
): Promise<boolean> {
  if (entry.amount === 0) return false;
  const added = await ctx.db
    .insertInto('creditEntries')
    .values({ ...entry, taught, createdAt: ctx.now })
    .onConflict((conflict) => conflict.column('cause').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return false;
  await ctx.db
    .updateTable('creditAccounts')
    .set((eb) =>
      entry.kind === 'LESSON' || entry.kind === 'ADJUSTMENT'
        ? { consumed: eb('consumed', '-', entry.amount) }
        : { recharged: eb('recharged', '+', entry.amount) },
    )
    .where('parentId', '=', entry.parentId)
    .execute();
  return true;
}
