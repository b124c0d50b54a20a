import { languageOf } from '../../../contract/languages.ts';
import { before, MINUTE } from '../../platform/clock.ts';
import { contextOf, SCHOOL_COLUMNS, type Context, type Runtime } from '../../platform/context.ts';
import { compiledOnce } from '../../platform/database/compiled-once.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hashOf } from '../../platform/secrets.ts';
import type { ParentContext } from './sessions.ts';

/** A device's last use is stored no more often than this. */
const SEEN_EVERY = 10 * MINUTE;

export interface DeviceRow {
  id: string;
  name: string;
  createdAt: Date;
  lastSeenAt: Date;
}

const selectHolder = compiledOnce((db, hash: string) =>
  db
    .selectFrom('devices')
    .innerJoin('sessions', 'sessions.id', 'devices.id')
    .innerJoin('parents', 'parents.id', 'sessions.parentId')
    .crossJoin('school')
    .select(['parents.id', 'devices.id as sessionId', 'locale', 'zoneId', ...SCHOOL_COLUMNS])
    .where('tokenHash', '=', hash)
    .where('locked', '=', false),
);

/** A device's token does not expire. It is looked up on every call, so unpairing ends it at once. */
export async function openDeviceContext(runtime: Runtime, token: string): Promise<ParentContext | undefined> {
  const [found] = await selectHolder(runtime.db, hashOf(token));
  if (!found) return undefined;
  const { id, sessionId, locale, zoneId } = found;
  const viewer = { id, sessionId, zoneId, language: languageOf(locale), isDevice: true } as const;
  return { ...contextOf(runtime, found), viewer };
}

export async function isPaired(ctx: Context, token: string): Promise<boolean> {
  return (await selectHolder(ctx.db, hashOf(token))).length > 0;
}

export function listDevices(ctx: Context, parentId: string): Promise<DeviceRow[]> {
  return ctx.db
    .selectFrom('devices')
    .innerJoin('sessions', 'sessions.id', 'devices.id')
    .select(['devices.id', 'name', 'createdAt', 'lastSeenAt'])
    .where('parentId', '=', parentId)
    .orderBy('createdAt')
    .orderBy('devices.id')
    .execute();
}

export async function addDevice(
  ctx: Context,
  parentId: string,
  { name, tokenHash }: { name: string; tokenHash: string },
): Promise<DeviceRow> {
  const { id } = await ctx.db
    .insertInto('sessions')
    .values({ parentId, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.db.insertInto('devices').values({ id, name, tokenHash, lastSeenAt: ctx.now }).execute();
  return { id, name, createdAt: ctx.now, lastSeenAt: ctx.now };
}

export async function removeDevice(ctx: Context, parentId: string, id: string): Promise<void> {
  await ctx.db
    .deleteFrom('sessions')
    .where('parentId', '=', parentId)
    .where('id', 'in', ctx.db.selectFrom('devices').select('id').where('id', '=', id))
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('NOT_FOUND'));
}

/** Never rejects: a full disk must not keep a child out of a lesson. */
export async function noteSeen(ctx: ParentContext): Promise<void> {
  if (!ctx.viewer.isDevice) return;
  await ctx.db
    .updateTable('devices')
    .set({ lastSeenAt: ctx.now })
    .where('id', '=', ctx.viewer.sessionId)
    .where('lastSeenAt', '<', before(ctx.now, SEEN_EVERY))
    .execute()
    .catch((error: unknown) => ctx.log.warn({ err: error }, "A device's use was not recorded"));
}
