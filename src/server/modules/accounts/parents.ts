import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { compiledOnce, uuids } from '../../platform/database/compiled-once.ts';
import type { Locale } from '../../../contract/enums.ts';
import { matchLocale } from '../../../contract/languages.ts';
import { readPromoteCode } from '../../../contract/typed/addresses.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { Database, Row } from '../../platform/database/database.ts';
import { first, notFound, Refusal } from '../../platform/refusal.ts';
import { randomText } from '../../platform/secrets.ts';
import type { Address } from './addresses.ts';
import { nameKeyOf, NAMING, writeNameKeys } from './name-keys.ts';
import { RowLocked } from '../../platform/database/lock-queue.ts';
import { transact } from '../../platform/database/transaction.ts';

export type ParentRow = Row<'parents'>;

/** No character here looks like another, since people read invitation codes out. */
const PROMOTE_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

export function getParent(ctx: Context, id: string): Promise<ParentRow> {
  return ctx.db.selectFrom('parents').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

const selectLocking = (db: Database, ids: string[]) =>
  db
    .selectFrom('parents')
    .selectAll()
    .where(sql<boolean>`id = any(${uuids(ids)})`)
    .orderBy('id')
    .forNoKeyUpdate();
const selectWaiting = compiledOnce(selectLocking);
const selectIfFree = compiledOnce((db, ids: string[]) => selectLocking(db, ids).skipLocked());

/** Whatever changes a family's records takes this lock first, and any teacher's after it. */
export async function lockParent(ctx: Context, id: string): Promise<ParentRow> {
  return first(await lockParents(ctx, [id]));
}

/** Locks a parent, and refuses if the account is deleted. A request may have been admitted just before the deletion. */
export async function lockUndeletedParent(ctx: Context, id: string): Promise<ParentRow> {
  const parent = await lockParent(ctx, id);
  if (parent.deletedAt) throw new Refusal('FAMILY_DELETED');
  return parent;
}

/**
 * Locks in id order, so that two such calls cannot deadlock. A locked family is waited for in its queue, without a
 * connection.
 */
export async function lockParents(ctx: Context, ids: string[]): Promise<ParentRow[]> {
  if (ids.length === 0) return [];
  if (ctx.transaction?.mayWait !== false) return selectWaiting(ctx.db, ids);
  const parents = await selectIfFree(ctx.db, ids);
  const locked = new Set(parents.map(({ id }) => id));
  const busy = ids.find((id) => !locked.has(id));
  if (busy) throw new RowLocked(busy);
  return parents;
}

/** Locks the parents that are free, without waiting, and returns their ids. */
export async function lockParentsIfFree(ctx: Context, ids: string[]): Promise<string[]> {
  return (await selectIfFree(ctx.db, ids)).map(({ id }) => id);
}

export async function lockParentAt(ctx: Context, { channel, value }: Address): Promise<ParentRow | undefined> {
  const holder = await ctx.db.selectFrom('parents').select('id').where(channel, '=', value).executeTakeFirst();
  const parent = holder && (await lockParent(ctx, holder.id));
  // The address may have been changed or deleted while this waited for the lock.
  return parent?.[channel] === value ? parent : undefined;
}

/** The parents with any of these addresses or ids, in id order. */
export function listParentsAt(ctx: Context, addresses: string[], ids: string[]): Promise<ParentRow[]> {
  return ctx.db
    .selectFrom('parents')
    .selectAll()
    .where(sql<boolean>`email = any(${addresses}) or mobile = any(${addresses}) or id = any(${ids})`)
    .orderBy('id')
    .execute();
}

export async function findPromoter(ctx: Context, promoteCode: string | null | undefined): Promise<string | undefined> {
  const code = readPromoteCode(promoteCode ?? '');
  if (!code) return undefined;
  return (await ctx.db.selectFrom('parents').select('id').where('promoteCode', '=', code).executeTakeFirst())?.id;
}

export function newPromoteCode(): string {
  return randomText(PROMOTE_ALPHABET, 10);
}

export async function createParent(
  ctx: Context,
  address: Address,
  preferences: { locale: Locale; zoneId: string },
): Promise<ParentRow> {
  return ctx.db
    .insertInto('parents')
    .values({
      ...columnsOf(address),
      ...preferences,
      nameKey: await nameKeyOf(columnsOf(address)),
      promoteCode: newPromoteCode(),
      createdAt: ctx.now,
      consentedAt: ctx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export interface ImportedParent {
  id: string;
  name?: string;
  email?: Address;
  mobile?: Address;
  zoneId?: string;
}

/** Imported parents have children, so they skip the sign-up's second step. They have agreed to nothing yet. */
export async function createImportedParents(ctx: Context, parents: ImportedParent[]): Promise<void> {
  const rows = parents.map(({ id, name = '', email, mobile, zoneId }) => ({
    id,
    name,
    nickname: name,
    email: email?.value,
    mobile: mobile?.value,
    region: mobile?.region,
    locale: matchLocale([/\p{Script=Han}/u.test(name) ? `zh-${mobile?.region ?? 'CN'}` : 'en']),
    zoneId: zoneId ?? ctx.settings.zoneId,
    zoneAssumed: !zoneId,
    complete: true,
    promoteCode: newPromoteCode(),
    createdAt: ctx.now,
  }));
  const keyed = await Promise.all(rows.map(async (row) => ({ ...row, nameKey: await nameKeyOf(row) })));
  await insertAll(ctx.db, 'parents', keyed);
}

/**
 * For an imported parent's first login. The browser's language replaces the guessed one, and so does its zone unless
 * the file gave one.
 */
export function recordConsent(
  ctx: Context,
  parent: ParentRow,
  browser: { locale: Locale; zoneId?: string },
): Promise<ParentRow> {
  const zoneId = (parent.zoneAssumed ? browser.zoneId : undefined) ?? parent.zoneId;
  return ctx.db
    .updateTable('parents')
    .set({ consentedAt: ctx.now, locale: browser.locale, zoneId, zoneAssumed: false })
    .where('id', '=', parent.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function completeParents(ctx: Context, ids: string[]): Promise<void> {
  if (ids.length > 0) await ctx.db.updateTable('parents').set({ complete: true }).where('id', 'in', ids).execute();
}

export async function updateParent(
  ctx: Context,
  id: string,
  changes: Partial<
    Pick<ParentRow, 'nickname' | 'name' | 'locale' | 'zoneId' | 'complete' | 'locked' | 'consentedAt' | 'zoneAssumed'>
  >,
): Promise<void> {
  await transact(ctx, async (tx) => {
    if (!(await lockParent(tx, id)).deletedAt) await writeParent(tx, id, changes);
  });
}

export async function setAddress(ctx: Context, id: string, address: Address): Promise<void> {
  await writeParent(ctx, id, columnsOf(address));
}

export async function removeAddress(ctx: Context, id: string, channel: Address['channel']): Promise<void> {
  const cleared = channel === 'email' ? { email: null } : { mobile: null, region: null };
  await writeParent(ctx, id, cleared);
}

async function writeParent(ctx: Context, id: string, changes: Partial<ParentRow>): Promise<void> {
  const written = await ctx.db.updateTable('parents').set(changes).where('id', '=', id).returning(NAMING).execute();
  if (NAMING.some((column) => column in changes)) await writeNameKeys(ctx, written);
}

function columnsOf({ channel, value, region }: Address): { email: string } | { mobile: string; region: string | null } {
  return channel === 'email' ? { email: value } : { mobile: value, region: region ?? null };
}
