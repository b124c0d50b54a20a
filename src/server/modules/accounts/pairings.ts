// The codes that unpaired devices show.
import { sql } from 'kysely';
import { PAIRING_CODE_DIGITS, type DeviceKind } from '../../../contract/learn-rules.ts';
import { after, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hashOf, randomText, randomToken } from '../../platform/secrets.ts';

const CODE_LIFE = 10 * MINUTE;
/** High, because a mobile carrier puts thousands of devices behind one IP address. */
const MAX_CODES_OF_IP = 100;

export async function issuePairing(
  ctx: Context,
  kind: DeviceKind,
  ip: string,
): Promise<{ token: string; code: string }> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${`pairing ${ip}`}, 0))`.execute(ctx.db);
  const { live } = await ctx.db
    .selectFrom('pairings')
    .select(({ fn }) => fn.countAll<number>().as('live'))
    .where('ip', '=', ip)
    .where('expiresAt', '>', ctx.now)
    .executeTakeFirstOrThrow();
  if (live >= MAX_CODES_OF_IP) throw new Refusal('TOO_OFTEN');

  const token = randomToken();
  const pairing = { tokenHash: hashOf(token), kind, ip, expiresAt: after(ctx.now, CODE_LIFE) };
  for (;;) {
    const issued = await ctx.db
      .insertInto('pairings')
      .values({ ...pairing, code: randomText('0123456789', PAIRING_CODE_DIGITS) })
      .onConflict((conflict) => conflict.column('code').doNothing())
      .returning('code')
      .executeTakeFirst();
    if (issued) return { token, code: issued.code };
  }
}

/** The code that this device should still show. If an approval is under way, this waits for it. */
export async function findWaitingCode(ctx: Context, token: string): Promise<string | undefined> {
  const pairing = await ctx.db
    .selectFrom('pairings')
    .select(['code', 'expiresAt', 'deviceId'])
    .where('tokenHash', '=', hashOf(token))
    .forShare()
    .executeTakeFirst();
  return pairing && !pairing.deviceId && pairing.expiresAt > ctx.now ? pairing.code : undefined;
}

export function lockPairing(ctx: Context, code: string): Promise<Row<'pairings'> | undefined> {
  return ctx.db
    .selectFrom('pairings')
    .selectAll()
    .where('code', '=', code)
    .where('expiresAt', '>', ctx.now)
    .forUpdate()
    .executeTakeFirst();
}

export async function spendPairing(ctx: Context, code: string, deviceId: string): Promise<void> {
  await ctx.db.updateTable('pairings').set({ deviceId }).where('code', '=', code).execute();
}

export async function forgetExpiredPairings(ctx: Context): Promise<void> {
  await ctx.db.deleteFrom('pairings').where('expiresAt', '<=', ctx.now).execute();
}
