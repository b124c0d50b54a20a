import type { default as Library } from 'sharp';
import { LOGO_HEIGHT, type LogoForm } from '../../platform/brand.ts';
import { Refusal } from '../../platform/refusal.ts';

const WHITE = { r: 255, g: 255, b: 255 };
const NIGHT = { r: 33, g: 31, b: 53 };
const MAX_WIDTH_TO_HEIGHT = 4;
/** The margin on each side, as a share of the plate's height. */
const MARGIN = 0.1;
/** Colours count as the same within this difference in each channel, which JPEG's noise stays under. */
const SAME_COLOR = 24;
const PIXELS_PER_POINT = 3;
/** A launcher may crop a maskable icon to a circle of this share of its width. */
const SAFE_CIRCLE = 0.8;

type Rgb = typeof WHITE;

interface Pixels {
  data: Buffer;
  info: { width: number; height: number };
}

/**
 * The logo without its empty margins, on an opaque plate that is square or wider. One picture then serves both themes,
 * mail and paper.
 */
export async function drawPlate(sharp: typeof Library, png: Buffer): Promise<Buffer> {
  const pixels = await sharp(png).toColourspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const ownGround = groundOf(pixels);
  const background = ownGround ?? groundFor(pixels);
  const content = contentOf(pixels, ownGround);

  const inside = Math.max(content.height, (content.width / (MAX_WIDTH_TO_HEIGHT - 2 * MARGIN)) * (1 - 2 * MARGIN));
  const height = Math.ceil(inside / (1 - 2 * MARGIN));
  const width = Math.max(height, Math.ceil(content.width + 2 * MARGIN * height));
  const [top, left] = [(height - content.height) >> 1, (width - content.width) >> 1];
  return sharp(png)
    .toColourspace('srgb')
    .extract(content)
    .flatten({ background })
    .extend({ top, left, bottom: height - content.height - top, right: width - content.width - left, background })
    .png()
    .toBuffer();
}

export async function drawForm(sharp: typeof Library, plate: Buffer, form: LogoForm): Promise<Buffer> {
  if (form === 'mark') return drawMark(sharp, plate, LOGO_HEIGHT * PIXELS_PER_POINT);

  const pixels = await sharp(plate).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = pixels.info;
  const [kind, size] = [form.split('-')[0], Number(form.split('-')[1])];
  const share = kind === 'maskable' ? (SAFE_CIRCLE * width) / Math.hypot(width, height) : 1;
  const margin = Math.ceil((size * (1 - share)) / 2);
  const background = colorAt(pixels, 0);
  return sharp(plate)
    .resize(size - 2 * margin, size - 2 * margin, { fit: 'contain', background })
    .extend({ top: margin, left: margin, bottom: margin, right: margin, background })
    .png({ palette: true, effort: 3 })
    .toBuffer();
}

/** The plate with rounded corners, at that height. */
export async function drawMark(sharp: typeof Library, plate: Buffer, height: number): Promise<Buffer> {
  const { data, info } = await sharp(plate).resize({ height }).toBuffer({ resolveWithObject: true });
  const rounded = `<svg width="${info.width}" height="${height}"><rect width="100%" height="100%" rx="${height / 5}"/></svg>`;
  return sharp(data)
    .composite([{ input: Buffer.from(rounded), blend: 'dest-in' }])
    .png({ palette: true, effort: 3 })
    .toBuffer();
}

/** The colour that all four corners have, if they are opaque. */
function groundOf(pixels: Pixels): Rgb | undefined {
  const { width, height } = pixels.info;
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  const first = colorAt(pixels, 0);
  return corners.every((at) => isOpaque(pixels, at) && isLike(colorAt(pixels, at), first)) ? first : undefined;
}

/** White, unless more of the logo's outline would be lost on white than on a dark ground. */
function groundFor(pixels: Pixels): Rgb {
  const { width, height } = pixels.info;
  let [outline, pale, dark] = [0, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (!isOpaque(pixels, at) || [-1, 1, -width, width].every((step) => isOpaque(pixels, at + step))) continue;
    const { r, g, b } = colorAt(pixels, at);
    const brightness = 0.3 * r + 0.59 * g + 0.11 * b;
    outline++;
    if (brightness > 205) pale++;
    if (brightness < 80) dark++;
  }
  return pale > dark && pale > outline / 5 ? NIGHT : WHITE;
}

/** The box around all that is neither clear nor the picture's own ground. */
function contentOf(pixels: Pixels, ground: Rgb | undefined): Record<'left' | 'top' | 'width' | 'height', number> {
  const { width, height } = pixels.info;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let at = 0; at < width * height; at++) {
    if (!isOpaque(pixels, at) || (ground && isLike(colorAt(pixels, at), ground))) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    bottom = Math.floor(at / width);
    top = Math.min(top, bottom);
  }
  if (right >= 0) return { left, top, width: right - left + 1, height: bottom - top + 1 };
  if (!ground || isLike(ground, WHITE)) throw new Refusal('LOGO_BLANK');
  return { left: 0, top: 0, width, height };
}

function colorAt({ data }: Pixels, at: number): Rgb {
  return { r: data[4 * at] ?? 0, g: data[4 * at + 1] ?? 0, b: data[4 * at + 2] ?? 0 };
}

function isOpaque({ data }: Pixels, at: number): boolean {
  return (data[4 * at + 3] ?? 0) > 32;
}

function isLike(a: Rgb, b: Rgb): boolean {
  return Math.max(Math.abs(a.r - b.r), Math.abs(a.g - b.g), Math.abs(a.b - b.b)) < SAME_COLOR;
}
