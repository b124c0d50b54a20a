// A record of what earlier imports did. It outlasts a change of address, a renaming and a child's deletion, so that
// repeating an import after any of them adds nothing. Deleting the whole account erases it.
import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { Row } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hashOf } from '../../platform/secrets.ts';
import { nameKey, type Child, type Household } from './households.ts';

/** The advisory lock's key. It is arbitrary, but must be the same in every version. */
const IMPORT_LOCK = 0x494d5054;

export type OpeningBalance = Row<'openingBalances'>;

/** Holds the lock until the transaction ends. Two imports at once would each see the same family as new, and add it. */
export async function lockImports(ctx: Context): Promise<void> {
  const { rows } = await sql<{ locked: boolean }>`select pg_try_advisory_xact_lock(${IMPORT_LOCK}) as locked`.execute(
    ctx.db,
  );
  if (!rows[0]?.locked) throw new Refusal('IMPORT_RUNNING');
  // A query plan cached while the tables were empty would scan them whole for each family.
  await sql`set local plan_cache_mode = force_custom_plan`.execute(ctx.db);
}

/**
 * A child's marks, one for each of the family's addresses. They are hashes, since they stay when the child is deleted.
 */
export function marksOf({ email, mobile }: Household, child: Child): string[] {
  return [email, mobile].flatMap((address) => (address ? hashOf(`${address.value} ${nameKey(child.name)}`) : []));
}

export async function findMarked(
  ctx: Context,
  marks: string[],
): Promise<Map<string, { id: string; parentId: string }>> {
  const rows = await ctx.db
    .selectFrom('importedChildren')
    .innerJoin('students', 'students.id', 'studentId')
    .select(['mark', 'id', 'parentId'])
    .where((eb) => eb('mark', '=', eb.fn.any(eb.val(marks))))
    .execute();
  return new Map(rows.map((row) => [row.mark, row]));
}

export function markChildren(ctx: Context, marks: Row<'importedChildren'>[]): Promise<void> {
  return insertAll(ctx.db, 'importedChildren', marks, { onConflict: 'do nothing' });
}

export function listOpeningBalances(ctx: Context, parentIds: string[]): Promise<OpeningBalance[]> {
  return ctx.db
    .selectFrom('openingBalances')
    .selectAll()
    .where((eb) => eb('parentId', '=', eb.fn.any(eb.val(parentIds))))
    .execute();
}

export function noteOpeningBalances(ctx: Context, balances: OpeningBalance[]): Promise<void> {
  return insertAll(ctx.db, 'openingBalances', balances);
}
