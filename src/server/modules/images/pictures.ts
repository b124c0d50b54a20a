import { setTimeout as sleep } from 'node:timers/promises';
import type { default as Library, Metadata, Sharp } from 'sharp';
import type { Context } from '../../platform/context.ts';
import { drawInTurn } from '../../platform/drawing.ts';
import { Refusal } from '../../platform/refusal.ts';
import { imageUrl, storeImage } from './images.ts';

const MAX_PIXELS = 25_000_000;
/** Enough for `MAX_PIXELS` in an ordinary progressive JPEG, but not in CMYK, or in 16 bits with transparency. */
const MAX_UNPACKED_BYTES = 6 * MAX_PIXELS;
/** The most time that one picture may take, since others wait their turn meanwhile. */
const MAX_SECONDS = 20;
const ARRIVAL_MS = 200;
const MAX_PICTURE_EDGE = 1200;
const SIGNATURES = [Buffer.from('ffd8ff', 'hex'), Buffer.from('89504e470d0a1a0a', 'hex')];

/** Stores one of the school's own pictures, and returns its URL: a cover, a portrait, a certificate or a QR code. */
export async function storePicture(ctx: Context, read: () => Promise<Buffer>): Promise<string> {
  const bytes = await redrawPicture(read);
  return imageUrl(await storeImage(ctx, { kind: 'SCHOOL', parentId: null, contentType: 'image/jpeg', bytes }));
}

export function redrawPicture(read: () => Promise<Buffer>): Promise<Buffer> {
  return redraw(read, (image) =>
    image.resize(MAX_PICTURE_EDGE, MAX_PICTURE_EDGE, { fit: 'inside', withoutEnlargement: true }),
  );
}

type Step = (image: Sharp) => Sharp;

const asJpeg: Step = (image) => image.flatten({ background: 'white' }).jpeg({ quality: 85 });

/**
 * Re-encodes a picture, which drops its location and all other metadata. An upload is read only in its turn, so that a
 * crowd's files wait in the network and not in memory. One that is slow to arrive goes to the back of the queue.
 */
export async function redraw(read: () => Promise<Buffer>, resize: Step, encode = asJpeg): Promise<Buffer> {
  const convert: Step = (image) => encode(resize(image));
  const { reading, drawn } = await drawInTurn(async (sharp) => {
    const reading = read();
    const upload = await Promise.race([reading, sleep(ARRIVAL_MS)]);
    return { reading, drawn: upload && (await draw(sharp, upload, convert)) };
  });
  if (drawn) return drawn;
  const upload = await reading;
  return drawInTurn((sharp) => draw(sharp, upload, convert), upload.length);
}

async function draw(sharp: typeof Library, upload: Buffer, convert: Step): Promise<Buffer> {
  // The format is checked first, so that sharp's other decoders never see an untrusted file.
  if (!SIGNATURES.some((signature) => upload.subarray(0, signature.length).equals(signature)))
    throw new Refusal('AVATAR_NOT_AN_IMAGE');

  try {
    const image = sharp(upload, { limitInputPixels: MAX_PIXELS }).timeout({ seconds: MAX_SECONDS });
    if (unpackedBytes(await image.metadata()) > MAX_UNPACKED_BYTES) throw new Error('It unpacks to too much.');
    return await convert(image.rotate()).toBuffer();
  } catch {
    throw new Refusal('AVATAR_NOT_AN_IMAGE');
  }
}

/**
 * The memory that decoding takes. A progressive picture is held whole, a JPEG at two bytes a sample. Any other is read
 * a few lines at a time.
 */
function unpackedBytes({ isProgressive, width, height, channels, format, depth }: Metadata): number {
  return isProgressive ? width * height * channels * (format === 'jpeg' || depth === 'ushort' ? 2 : 1) : 0;
}
