import { AVATAR_PIXELS } from '../../../contract/field-rules.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { imageUrl, storeImage } from '../../modules/images/images.ts';
import { refuseTooManyPhotos } from '../../modules/images/photos.ts';
import { redraw } from '../../modules/images/pictures.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';

/**
 * Returns the photo's URL. The limit is checked first to save processing the image, and again under the family's lock.
 */
export async function uploadPhoto(ctx: Context, parentId: string, read: () => Promise<Buffer>): Promise<string> {
  await refuseTooManyPhotos(ctx, parentId);
  const bytes = await redraw(read, (image) => image.resize(AVATAR_PIXELS, AVATAR_PIXELS));
  return transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, parentId);
    await refuseTooManyPhotos(tx, parentId);
    return imageUrl(await storeImage(tx, { kind: 'PHOTO', parentId, contentType: 'image/jpeg', bytes }));
  });
}
