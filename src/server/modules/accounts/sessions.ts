import { contextOf, SCHOOL_COLUMNS, type Context, type Runtime } from '../../platform/context.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Language } from '../../../contract/enums.ts';
import { languageOf } from '../../../contract/languages.ts';
import { after, DAY, earliest, HOUR, SECOND } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hashOf, randomToken } from '../../platform/secrets.ts';
import type { ParentRow } from './parents.ts';
import { noteLogout, recordSessionWeChat, removeLink } from './wechat-links.ts';

const ACCESS_LIFE = HOUR;
const REFRESH_LIFE = 90 * DAY;
/** An old token works for this long after a refresh, since tabs that race to refresh all hold the same one. */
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
  /** Staff are acting for the family. */
  isStaff?: true;
  /** A paired device is asking in the parent's name. `sessionId` is then the device's id. */
  isDevice?: true;
}

export type ParentContext = Context & { viewer: Viewer };

/** `openid` is the WeChat in which the parent logs in. */
export async function startSession(ctx: Context, parentId: string, openid?: string): Promise<Tokens> {
  const { id } = await ctx.db
    .insertInto('sessions')
    .values({ parentId, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (openid) await recordSessionWeChat(ctx, { id: parentId, sessionId: id }, openid);
  return issueTokens(ctx, id);
}

const selectHolder = compiledOnce((db, hash: string) =>
  selectToken(db, 'ACCESS', hash)
    .crossJoin('school')
    .select(['parents.id', 'sessionId', 'locale', 'zoneId', 'expiresAt', ...SCHOOL_COLUMNS]),
);

/**
 * Tokens are opaque and looked up on every call, which is what lets a logout or a lock end them at once. The school's
 * row comes in the same query.
 */
export async function openParentContext(runtime: Runtime, accessToken: string): Promise<ParentContext | undefined> {
  const [found] = await selectHolder(runtime.db, hashOf(accessToken));
  if (!found) return undefined;
  const { id, sessionId, locale, zoneId, expiresAt } = found;
  const ctx = contextOf(runtime, found);
  return expiresAt > ctx.now ? { ...ctx, viewer: { id, sessionId, zoneId, language: languageOf(locale) } } : undefined;
}

export async function renewSession(ctx: Context, refreshToken: string): Promise<Tokens & { parent: ParentRow }> {
  const found = await selectToken(ctx.db, 'REFRESH', hashOf(refreshToken))
    .where('expiresAt', '>', ctx.now)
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
  const owner = await ctx.db
    .selectFrom('sessionTokens')
    .select('sessionId')
    .where('hash', '=', hashOf(refreshToken))
    .executeTakeFirst();
  if (!owner) return;
  await noteLogout(ctx, owner.sessionId);
  await ctx.db.deleteFrom('sessions').where('id', '=', owner.sessionId).execute();
}

/** Also ends the WeChat link, or whoever holds that WeChat would be logged straight back in. */
export async function endSessions(ctx: Context, parentId: string, { except }: { except?: string } = {}): Promise<void> {
  const all = ctx.db.deleteFrom('sessions').where('parentId', '=', parentId);
  await (except ? all.where('id', '<>', except) : all).execute();
  await removeLink(ctx, parentId);
}

export async function endSessionsInWeChat(
  ctx: Context,
  { parentId, openid }: { parentId: string; openid: string },
  except?: string,
): Promise<void> {
  const inWeChat = ctx.db.selectFrom('wechatSessions').select('sessionId').where('openid', '=', openid);
  const all = ctx.db.deleteFrom('sessions').where('parentId', '=', parentId).where('id', 'in', inWeChat);
  await (except ? all.where('id', '<>', except) : all).execute();
}

/**
 * Checks that the session still exists, so that a change is refused if the parent was signed out while it waited for a
 * lock.
 */
export async function requireSession(ctx: ParentContext): Promise<void> {
  await ctx.db
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', ctx.viewer.sessionId)
    .forKeyShare()
    .executeTakeFirstOrThrow(() => new Refusal('UNAUTHENTICATED'));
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

function selectToken(db: Database, kind: 'ACCESS' | 'REFRESH', hash: string) {
  return db
    .selectFrom('sessionTokens')
    .innerJoin('sessions', 'sessions.id', 'sessionTokens.sessionId')
    .innerJoin('parents', 'parents.id', 'sessions.parentId')
    .where('hash', '=', hash)
    .where('kind', '=', kind)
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
