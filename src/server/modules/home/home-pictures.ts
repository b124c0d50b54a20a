import type { EditedSection, HomeSection } from '../../../contract/api.ts';
import { before, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { drawInTurn } from '../../platform/drawing.ts';
import { imageIdOf, imageUrl, storeImage } from '../images/images.ts';
import { redrawPicture } from '../images/pictures.ts';
import { lockSchool } from '../school/school.ts';
import { getSections } from './sections.ts';

type Picture = NonNullable<HomeSection['picture']>;

/** Returns the picture's URL. Its size is stored, so that the page can leave room for it. */
export async function storeHomePicture(ctx: Context, read: () => Promise<Buffer>): Promise<string> {
  const bytes = await redrawPicture(read);
  const { width, height } = await drawInTurn((sharp) => sharp(bytes).metadata());
  return transact(ctx, async (tx) => {
    const imageId = await storeImage(tx, { kind: 'SCHOOL', parentId: null, contentType: 'image/jpeg', bytes });
    await tx.db.insertInto('homePictures').values({ imageId, width, height }).execute();
    return imageUrl(imageId);
  });
}

/** The sections' pictures that exist. */
export async function findHomePictures(ctx: Context, sections: EditedSection[]): Promise<Picture[]> {
  const ids = imageIdsOf(sections);
  if (ids.length === 0) return [];
  const pictures = await ctx.db.selectFrom('homePictures').selectAll().where('imageId', 'in', ids).execute();
  return pictures.map(({ imageId, width, height }) => ({ url: imageUrl(imageId), width, height }));
}

export async function eraseUnusedHomePictures(ctx: Context): Promise<void> {
  if ((await listUnused(ctx)).length === 0) return;
  await transact(ctx, async (tx) => {
    // Take the lock, since an owner may be saving one of these pictures at this moment.
    await lockSchool(tx);
    const ids = await listUnused(tx);
    if (ids.length > 0) await tx.db.deleteFrom('images').where('id', 'in', ids).execute();
  });
}

async function listUnused(ctx: Context): Promise<string[]> {
  const old = await ctx.db
    .selectFrom('homePictures')
    .innerJoin('images', 'images.id', 'imageId')
    .select('id')
    .where('createdAt', '<', before(ctx.now, DAY))
    .execute();
  const used = imageIdsOf(await getSections(ctx));
  return old.map(({ id }) => id).filter((id) => !used.includes(id));
}

function imageIdsOf(sections: EditedSection[]): string[] {
  return sections.flatMap(({ picture }) => imageIdOf(picture ?? '') ?? []);
}
