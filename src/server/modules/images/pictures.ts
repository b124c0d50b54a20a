import type { Sharp } from 'sharp';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { imageUrl, storeImage } from './images.ts';

const MAX_PIXELS = 25_000_000;
const MAX_PICTURE_EDGE = 1200;
const SIGNATURES = [Buffer.from('ffd8ff', 'hex'), Buffer.from('89504e470d0a1a0a', 'hex')];

/** One of the school's own: a cover, a portrait, a certificate or a QR code. Returns its URL. */
export async function storePicture(ctx: Context, upload: Buffer): Promise<string> {
  const bytes = await redraw(upload, (image) =>
    image.resize(MAX_PICTURE_EDGE, MAX_PICTURE_EDGE, { fit: 'inside', withoutEnlargement: true }),
  );
  return imageUrl(await storeImage(ctx, { kind: 'SCHOOL', parentId: null, contentType: 'image/jpeg', bytes }));
}

/** As a JPEG drawn afresh, which leaves the location and all other metadata behind. */
export async function redraw(upload: Buffer, resize: (image: Sharp) => Sharp): Promise<Buffer> {
  // Checked first, so that no other decoder of sharp's ever sees a stranger's file.
  if (!SIGNATURES.some((signature) => upload.subarray(0, signature.length).equals(signature)))
    throw new Refusal('AVATAR_NOT_AN_IMAGE');

  const { default: sharp } = await import('sharp');
  try {
    return await resize(sharp(upload, { limitInputPixels: MAX_PIXELS }).rotate())
      .flatten({ background: 'white' })
      .jpeg({ quality: 85 })
      .toBuffer();
  } catch {
    throw new Refusal('AVATAR_NOT_AN_IMAGE');
  }
}
