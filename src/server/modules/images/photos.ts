import type { Context } from '../../platform/context.ts';
import { sql, type SqlBool } from 'kysely';
import { AVATAR_PIXELS } from '../../../contract/field-rules.ts';
import { before, DAY } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import { imageIdOf, imageUrl, storeImage } from './images.ts';
import { redraw } from './pictures.ts';

const MAX_UPLOADS_PER_DAY = 50;

const unused = sql<SqlBool>`not exists (
  select from students where students.parent_id = images.parent_id and students.avatar = ${imageUrl('')} || images.id
)`;

/** Returns its URL. */
export async function storePhoto(ctx: Context, parentId: string, upload: Buffer): Promise<string> {
  const today = await ctx.db
    .selectFrom('images')
    .select('id')
    .where('parentId', '=', parentId)
    .where('createdAt', '>', before(ctx.now, DAY))
    .execute();
  if (today.length >= MAX_UPLOADS_PER_DAY) throw new Refusal('TOO_OFTEN');
  const bytes = await redraw(upload, (image) => image.resize(AVATAR_PIXELS, AVATAR_PIXELS));
  return imageUrl(await storeImage(ctx, { kind: 'PHOTO', parentId, contentType: 'image/jpeg', bytes }));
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

/** Unless a sibling shares it. */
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
