// The embedded database has no Chinese collation, so the order of names is stored, and is the same on both databases.
import { sql } from 'kysely';
import { searchWords } from '../../../contract/typed/search.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';

export const NAMING = ['id', 'name', 'nickname', 'email', 'mobile'] as const;
type Named = Pick<Row<'parents'>, (typeof NAMING)[number]>;

/** In characters. An index entry may take about 2,700 bytes. */
const MAX_KEY_LENGTH = 200;

/**
 * The sort key of the name by which staff know a parent. `曾静` is `zeng1曾jing4静`, so it sorts among Latin names, and
 * with its namesakes.
 */
export async function nameKeyOf({ name, nickname, email, mobile }: Partial<Named>): Promise<string> {
  const words = searchWords([name, nickname, email, mobile].find(Boolean) ?? '').join(' ');
  return Array.from(/\p{Script=Han}/u.test(words) ? await withPinyin(words) : words)
    .slice(0, MAX_KEY_LENGTH)
    .join('');
}

/** Call it whenever a name or an address has changed. */
export async function writeNameKeys(ctx: Context, parents: Named[]): Promise<void> {
  if (parents.length === 0) return;
  const keys = await Promise.all(parents.map(nameKeyOf));
  await sql`update parents set name_key = given.key
    from unnest(${parents.map(({ id }) => id)}::uuid[], ${keys}::text[]) given (id, key)
    where parents.id = given.id`.execute(ctx.db);
}

/** Writes the missing keys of a school that was upgraded from before they existed. */
export async function fillNameKeys(ctx: Context): Promise<void> {
  await writeNameKeys(ctx, await ctx.db.selectFrom('parents').select(NAMING).where('nameKey', 'is', null).execute());
}

async function withPinyin(name: string): Promise<string> {
  // Its dictionary takes some 20 MB, which a process need not hold until it meets a Chinese name.
  const { pinyin } = await import('pinyin-pro');
  const characters = pinyin(name, { type: 'all', surname: 'head', toneType: 'num', v: true });
  return characters.map((character) => character.pinyin + character.origin).join('');
}
