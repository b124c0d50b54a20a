import { LOGO_PIXELS } from '../../../contract/field-rules.ts';
import type { Context, Runtime } from '../../platform/context.ts';
import { drawInTurn } from '../../platform/drawing.ts';
import { Refusal } from '../../platform/refusal.ts';
import { LOGO_HEIGHT, type Logo, type LogoForm } from '../../platform/brand.ts';
import { drawForm, drawPlate } from './draw-logo.ts';
import { imageIdOf, imageUrl, storeImage } from './images.ts';
import { redraw } from './pictures.ts';

/** Enough for every form of the saved logo, and of a few that are being tried. */
const MAX_KEPT = 30;
const kept = new Map<string, Promise<Buffer>>();

/** Stores a logo on a background against which it shows, and returns its URL. */
export async function storeLogo(ctx: Context, read: () => Promise<Buffer>): Promise<string> {
  const upload = await redraw(
    read,
    (image) => image.resize(LOGO_PIXELS, LOGO_PIXELS, { fit: 'inside' }),
    (image) => image.png({ compressionLevel: 1 }),
  );
  const bytes = await drawInTurn((sharp) => drawPlate(sharp, upload), upload.length);
  return imageUrl(await storeImage(ctx, { kind: 'SCHOOL', parentId: null, contentType: 'image/png', bytes }));
}

/** The logo that `storeLogo` gave this URL, as the settings keep it. */
export async function getLogo(ctx: Context, url: string): Promise<Logo> {
  const imageId = imageIdOf(url);
  const png = imageId && (await findPlate(ctx, imageId));
  if (!png) throw new Refusal('UNKNOWN_LOGO');
  // A PNG's header gives its width and height here.
  return { imageId, width: Math.round((LOGO_HEIGHT * png.readUInt32BE(16)) / png.readUInt32BE(20)) };
}

/** Every visitor asks for the same few pictures, and a stored logo never changes, so each is drawn once. */
export function drawLogo(runtime: Runtime, imageId: string, form: LogoForm): Promise<Buffer> {
  const key = `${imageId} ${form}`;
  const drawing =
    kept.get(key) ??
    findPlate(runtime, imageId).then((plate) => {
      if (!plate) throw new Refusal('NO_SUCH_PATH');
      return drawInTurn((sharp) => drawForm(sharp, plate, form), plate.length);
    });
  kept.set(key, drawing);
  drawing.then(
    () => [...kept.keys()].slice(0, -MAX_KEPT).forEach((old) => kept.delete(old)),
    () => kept.delete(key),
  );
  return drawing;
}

export async function findPlate(ctx: Runtime, imageId: string): Promise<Buffer | undefined> {
  const image = await ctx.db
    .selectFrom('images')
    .select('bytes')
    .where('id', '=', imageId)
    .where('kind', '=', 'SCHOOL')
    .where('contentType', '=', 'image/png')
    .executeTakeFirst();
  return image?.bytes;
}
