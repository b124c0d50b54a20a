import type { Context } from '../../platform/context.ts';
import { sql, type SqlBool } from 'kysely';
import { before, DAY } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import { imageIdOf, imageUrl } from './images.ts';

const MAX_UPLOADS_PER_DAY = 50;

const unused = sql<SqlBool>`not exists (
  select from students where students.parent_id = images.parent_id and students.avatar = ${imageUrl('')} || images.id
)`;

export async function refuseTooManyPhotos(ctx: Context, parentId: string): Promise<void> {
  const today = await ctx.db
    .selectFrom('images')
    .select('id')
    .where('parentId', '=', parentId)
    .where('kind', '=', 'PHOTO')
    .where('createdAt', '>', before(ctx.now, DAY))
    .execute();
  if (today.length >= MAX_UPLOADS_PER_DAY) throw new Refusal('TOO_OFTEN');
}

export async function isOwnPhoto(ctx: Context, parentId: string, url: string): Promise<boolean> {
  const id = imageIdOf(url);
  if (!id) return false;
  const photo = await ctx.db
    .selectFrom('images')
    .select('id')
    .where('id', '=', id)
    .where('parentId', '=', parentId)
    .where('kind', '=', 'PHOTO')
    .forKeyShare()
    .executeTakeFirst();
  return photo !== undefined;
}

/** Erases a child's photo, unless a sibling shares it. */
export async function erasePhoto(ctx: Context, url: string): Promise<void> {
  const id = imageIdOf(url);
  if (id) await ctx.db.deleteFrom('images').where('id', '=', id).where('kind', '=', 'PHOTO').where(unused).execute();
}

export async function eraseAbandonedPhotos(ctx: Context): Promise<void> {
  await ctx.db
    .deleteFrom('images')
    .where('kind', '=', 'PHOTO')
    .where('createdAt', '<', before(ctx.now, DAY))
    .where(unused)
    .execute();
}
