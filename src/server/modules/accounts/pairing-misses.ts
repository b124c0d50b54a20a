// Limits the guessing of pairing codes. A right code does not reset the count, since anyone can get one from their own
// device.
import { sql } from 'kysely';
import { after, before, DAY, HOUR, latest, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';

interface Guesser {
  parentId: string;
  ip: string;
}

const LIMITS = [
  { of: 'parentId', misses: 5, within: 10 * MINUTE },
  { of: 'parentId', misses: 20, within: DAY },
  { of: 'ip', misses: 50, within: HOUR },
] as const;

/** The caller holds the parent's lock. This also locks the IP address, so that guesses sent at once are all counted. */
export async function refuseGuessing(ctx: Context, guesser: Guesser): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${`pairing guess ${guesser.ip}`}, 0))`.execute(ctx.db);
  let blockedUntil = ctx.now;
  for (const { of, misses, within } of LIMITS) {
    const oldest = await ctx.db
      .selectFrom('pairingMisses')
      .select('createdAt')
      .where(of, '=', guesser[of])
      .orderBy('createdAt', 'desc')
      .offset(misses - 1)
      .limit(1)
      .executeTakeFirst();
    if (oldest) blockedUntil = latest(blockedUntil, after(oldest.createdAt, within));
  }
  const minutes = Math.ceil((blockedUntil.getTime() - ctx.now.getTime()) / MINUTE);
  if (minutes > 0) throw new Refusal('TOO_MANY_WRONG_PAIRINGS', { minutes });
}

export async function countMiss(ctx: Context, guesser: Guesser): Promise<void> {
  await ctx.db
    .insertInto('pairingMisses')
    .values({ ...guesser, createdAt: ctx.now })
    .execute();
}

export async function forgetOldMisses(ctx: Context): Promise<void> {
  await ctx.db.deleteFrom('pairingMisses').where('createdAt', '<', before(ctx.now, DAY)).execute();
}
