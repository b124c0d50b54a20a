import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';

const PATH = '/api/images/';

type Image = Pick<Row<'images'>, 'contentType' | 'bytes'>;

export function imageUrl(id: string): string {
  return PATH + id;
}

export function imageIdOf(url: string): string | undefined {
  return /^\/api\/images\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/.exec(url)?.[1];
}

/**
 * Returns the image's id. Images live in the database, so there is one thing to back up and any process can serve them.
 */
export async function storeImage(
  ctx: Context,
  image: Image & Pick<Row<'images'>, 'kind' | 'parentId'>,
): Promise<string> {
  const { id } = await ctx.db
    .insertInto('images')
    .values({ ...image, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Finds an image for anyone who knows its address, and therefore never a payment's screenshot. */
export function findImage(ctx: Context, id: string): Promise<Image | undefined> {
  return ctx.db
    .selectFrom('images')
    .select(['contentType', 'bytes'])
    .where('id', '=', id)
    .where('kind', '<>', 'SCREENSHOT')
    .executeTakeFirst();
}

export async function erasePosters(ctx: Context, parentId: string): Promise<void> {
  await ctx.db.deleteFrom('images').where('parentId', '=', parentId).where('kind', '=', 'POSTER').execute();
}
