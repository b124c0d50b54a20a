import QRCode from 'qrcode';
import sharp, { type OverlayOptions } from 'sharp';
import { drawMark } from '../images/draw-logo.ts';
import { drawable, drawAsset, drawText, EDITION_SHADES, INK, loadFonts, MUTED } from '../images/draw-text.ts';
import type { PosterContent } from './posters.ts';

const WIDTH = 750;
const HEIGHT = 1200;
const QR_SIZE = 280;
const LOGO_HEIGHT = 170;
const MAX_LOGO_WIDTH = 520;

const ground = (
  tint: string,
  glow: string,
): string => `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
  <rect width="100%" height="100%" fill="${tint}"/>
  <circle cx="375" cy="275" r="135" fill="${glow}"/>
  <rect x="48" y="696" width="654" height="456" rx="40" fill="#FFFFFF"/>
</svg>`;

/** `plate` is the school's logo, if it has one. */
export async function drawPoster(content: PosterContent, plate?: Buffer): Promise<Buffer> {
  const { tint, glow, ink } = content.shades ?? EDITION_SHADES;
  const qrCode = await QRCode.toBuffer(content.link, { width: QR_SIZE, margin: 2, color: { dark: INK } });
  const school = drawable(content.school);
  await loadFonts();

  const layers = await Promise.all([
    ...(plate ? [logo(plate)] : scene()),
    ...(school ? [line(school, 44, INK, 80, 104)] : []),
    line(content.headline, 58, INK, 510),
    line(content.pitch, 30, MUTED, 636),
    line(content.offer || school || content.pitch, 34, ink, 756, 76),
    line(content.hint, 26, MUTED, 1106),
  ]);
  return sharp(Buffer.from(ground(tint, glow)))
    .composite([...layers, { input: qrCode, left: (WIDTH - QR_SIZE) / 2, top: 796 }])
    .png({ palette: true, effort: 3 })
    .toBuffer();
}

function scene(): Promise<OverlayOptions>[] {
  return [
    art('rocket', 190, 280, 180),
    art('books', 104, 100, 310),
    art('abacus', 100, 552, 300),
    art('star', 52, 170, 160),
    art('sparkles', 64, 528, 140),
  ];
}

/** The logo, in the middle of the background's circle. */
async function logo(plate: Buffer): Promise<OverlayOptions> {
  const { width, height } = await sharp(plate).metadata();
  const scale = Math.min(LOGO_HEIGHT / height, MAX_LOGO_WIDTH / width);
  return {
    input: await drawMark(sharp, plate, Math.round(height * scale)),
    left: Math.round((WIDTH - width * scale) / 2),
    top: Math.round(275 - (height * scale) / 2),
  };
}

async function art(name: string, size: number, left: number, top: number): Promise<OverlayOptions> {
  return { input: await drawAsset(`art/${name}.svg`, size), left, top };
}

/** A line of text centred on `middle`, and shrunk until it is no taller than `room`. */
async function line(text: string, size: number, color: string, middle: number, room = HEIGHT): Promise<OverlayOptions> {
  const { input, width, height } = await drawText(text, { size, color, width: WIDTH - 130, room });
  return { input, left: Math.round((WIDTH - width) / 2), top: Math.max(0, Math.round(middle - height / 2)) };
}
