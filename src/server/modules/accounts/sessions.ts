import type { Context } from '../../platform/context.ts';
import type { Language } from '../../../contract/enums.ts';
import { languageOf } from '../../../contract/languages.ts';
import { after, DAY, earliest, HOUR, SECOND } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hashOf, randomToken } from '../../platform/secrets.ts';
import type { ParentRow } from './parents.ts';

const ACCESS_LIFE = HOUR;
const REFRESH_LIFE = 90 * DAY;
/** Tabs that race to refresh all hold the same old token. */
const ROTATION_GRACE = 30 * SECOND;

export interface Tokens {
  accessToken: string;
  refreshToken: string;
}

/** The parent who is asking. */
export interface Viewer {
  id: string;
  sessionId: string;
  language: Language;
  zoneId: string;
}

export type ParentContext = Context & { viewer: Viewer };

export async function startSession(ctx: Context, parentId: string): Promise<Tokens> {
  const { id } = await ctx.db
    .insertInto('sessions')
    .values({ parentId, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return issueTokens(ctx, id);
}

/** Tokens are opaque and looked up on every call, which is what lets a logout or a lock end them at once. */
export async function findViewer(ctx: Context, accessToken: string): Promise<Viewer | undefined> {
  const found = await liveToken(ctx, 'ACCESS', accessToken)
    .select(['parents.id', 'sessionId', 'locale', 'zoneId'])
    .executeTakeFirst();
  return (
    found && { id: found.id, sessionId: found.sessionId, language: languageOf(found.locale), zoneId: found.zoneId }
  );
}

export async function renewSession(ctx: Context, refreshToken: string): Promise<Tokens & { parent: ParentRow }> {
  const found = await liveToken(ctx, 'REFRESH', refreshToken)
    .selectAll('parents')
    .select(['sessionId', 'expiresAt'])
    .forKeyShare('sessions')
    .executeTakeFirst();
  if (!found) throw new Refusal('UNAUTHENTICATED');
  const { sessionId, expiresAt, ...parent } = found;
  await ctx.db
    .updateTable('sessionTokens')
    .set({ expiresAt: earliest(expiresAt, after(ctx.now, ROTATION_GRACE)) })
    .where('hash', '=', hashOf(refreshToken))
    .execute();
  return { parent, ...(await issueTokens(ctx, sessionId)) };
}

export async function endSession(ctx: Context, refreshToken: string): Promise<void> {
  const owner = ctx.db.selectFrom('sessionTokens').select('sessionId').where('hash', '=', hashOf(refreshToken));
  await ctx.db.deleteFrom('sessions').where('id', 'in', owner).execute();
}

export async function endSessions(ctx: Context, parentId: string, { except }: { except?: string } = {}): Promise<void> {
  const all = ctx.db.deleteFrom('sessions').where('parentId', '=', parentId);
  await (except ? all.where('id', '<>', except) : all).execute();
}

export async function forgetExpiredSessions(ctx: Context): Promise<void> {
  const expired = await ctx.db
    .deleteFrom('sessionTokens')
    .where('expiresAt', '<', ctx.now)
    .returning('sessionId')
    .execute();
  await ctx.db
    .deleteFrom('sessions')
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(expired.map(({ sessionId }) => sessionId)))))
    .where((eb) =>
      eb.not(eb.exists(eb.selectFrom('sessionTokens').select('hash').whereRef('sessionId', '=', 'sessions.id'))),
    )
    .execute();
}

function liveToken(ctx: Context, kind: 'ACCESS' | 'REFRESH', token: string) {
  return ctx.db
    .selectFrom('sessionTokens')
    .innerJoin('sessions', 'sessions.id', 'sessionTokens.sessionId')
    .innerJoin('parents', 'parents.id', 'sessions.parentId')
    .where('hash', '=', hashOf(token))
    .where('kind', '=', kind)
    .where('expiresAt', '>', ctx.now)
    .where('locked', '=', false);
}

async function issueTokens(ctx: Context, sessionId: string): Promise<Tokens> {
  const tokens = { accessToken: randomToken(), refreshToken: randomToken() };
  await ctx.db
    .insertInto('sessionTokens')
    .values([
      { sessionId, kind: 'ACCESS', hash: hashOf(tokens.accessToken), expiresAt: after(ctx.now, ACCESS_LIFE) },
      { sessionId, kind: 'REFRESH', hash: hashOf(tokens.refreshToken), expiresAt: after(ctx.now, REFRESH_LIFE) },
    ])
    .execute();
  return tokens;
}
