// Keeps a family's picked times held while staff look for its direct payment.
import { sql } from 'kysely';
import { CLAIM_HOLD_DAYS } from '../../../contract/direct-payment.ts';
import { after, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';

const HOLDERS = ['weeklyTimes', 'groupSeats'] as const;

/** Lengthens each slot hold that was in force when the claim was made, or began later. No hold is lengthened twice. */
export async function holdForClaim(ctx: Context, parentId: string, claimedAt: Date): Promise<void> {
  const until = after(claimedAt, CLAIM_HOLD_DAYS * DAY);
  for (const table of HOLDERS)
    await ctx.db
      .updateTable(table)
      .set({ heldUntil: until, claimHold: until })
      .where('enrollmentId', 'in', ctx.db.selectFrom('enrollments').select('id').where('parentId', '=', parentId))
      .where('heldUntil', '>', claimedAt)
      .where('heldUntil', '<', until)
      .whereRef('claimHold', 'is distinct from', 'heldUntil')
      .execute();
}

export async function findFirstLapse(ctx: Context, parentId: string): Promise<Date | null> {
  const { rows } = await sql<{ heldUntil: Date | null }>`
    select min(held_until) as held_until
    from (select enrollment_id, held_until from weekly_times union all select enrollment_id, held_until from group_seats) holds
    join enrollments on enrollments.id = enrollment_id
    where parent_id = ${parentId} and held_until > ${ctx.now}`.execute(ctx.db);
  return rows[0]?.heldUntil ?? null;
}
