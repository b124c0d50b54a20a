import type { Context } from '../../platform/context.ts';

export async function listOfferedSlots(ctx: Context, teacherId: string): Promise<Set<number>> {
  const rows = await ctx.db.selectFrom('offeredSlots').select('slot').where('teacherId', '=', teacherId).execute();
  return new Set(rows.map(({ slot }) => slot));
}

export async function openSlots(ctx: Context, teacherId: string, slots: number[]): Promise<void> {
  if (slots.length === 0) return;
  await ctx.db
    .insertInto('offeredSlots')
    .values(slots.map((slot) => ({ teacherId, slot })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A booking in a closed slot stays. The slot is just not offered again once it is released. */
export async function closeSlots(ctx: Context, teacherId: string, slots: number[]): Promise<void> {
  if (slots.length > 0)
    await ctx.db.deleteFrom('offeredSlots').where('teacherId', '=', teacherId).where('slot', 'in', slots).execute();
}
