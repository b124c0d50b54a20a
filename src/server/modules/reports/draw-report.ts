import QRCode from 'qrcode';
import sharp, { type OverlayOptions } from 'sharp';
import type { RatedSkill } from '../../../contract/api.ts';
import { SKILL_LEVELS } from '../../../contract/skills.ts';
import {
  drawable,
  drawAsset,
  drawText,
  EDITION_SHADES,
  INK,
  loadFonts,
  MUTED,
  type TextStyle,
} from '../images/draw-text.ts';
import type { ReportPictureContent } from './report-pictures.ts';

const WIDTH = 750;
const CARD = { left: 40, width: 670, top: 230 };
const TEXT = { left: 84, width: 582 };
const AVATAR_SIZE = 150;
const STAR_SIZE = 56;
const QR_SIZE = 220;
const FOOTER_HEIGHT = 268;
const MAX_COMMENT_CHARACTERS = 240;
const REACHED = '#14724A';
const UNREACHED = '#E9E5DD';

/** What is on the picture so far, and how far down it reaches. */
interface Sheet {
  layers: OverlayOptions[];
  shapes: string[];
  bottom: number;
}

/** Draws a picture as tall as its content. */
export async function drawReport(
  content: ReportPictureContent,
): Promise<{ png: Buffer; width: number; height: number }> {
  const { tint, glow, ink } = content.shades ?? EDITION_SHADES;
  await loadFonts();
  const sheet: Sheet = { layers: [], shapes: [], bottom: CARD.top + 104 };
  await place(sheet, content.school, { size: 38, color: INK, width: TEXT.width, room: 96 }, TEXT.left, 80);
  sheet.layers.push({
    input: await drawAvatar(content.avatar),
    left: (WIDTH - AVATAR_SIZE) / 2,
    top: CARD.top - AVATAR_SIZE / 2,
  });

  await addText(sheet, content.title, { size: 46, color: INK, room: 120 }, 22);
  await addText(sheet, content.lesson, { size: 28, color: ink, room: 110 }, 16);
  await addText(sheet, content.dateAndTeacher, { size: 24, color: MUTED }, 28);
  await addStars(sheet, content.stars);
  await addText(sheet, shorten(content.comment), { size: 28, color: INK }, 32);
  for (const skill of content.skills) await addSkill(sheet, skill);
  const cardBottom = sheet.bottom + 16;

  const footerTop = cardBottom + 24;
  await addInvitation(sheet, content, footerTop, ink);
  const height = footerTop + FOOTER_HEIGHT + 40;
  const ground = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}">
    <rect width="100%" height="100%" fill="${tint}"/>
    ${box(CARD.left, CARD.top, CARD.width, cardBottom - CARD.top, '#FFFFFF')}
    ${box(CARD.left, footerTop, CARD.width, FOOTER_HEIGHT, '#FFFFFF')}
    <circle cx="${WIDTH / 2}" cy="${CARD.top}" r="84" fill="${glow}" stroke="#FFFFFF" stroke-width="8"/>
    ${sheet.shapes.join('')}
  </svg>`;
  const png = await sharp(Buffer.from(ground)).composite(sheet.layers).png({ palette: true, effort: 3 }).toBuffer();
  return { png, width: WIDTH, height };
}

async function drawAvatar(path: string): Promise<Buffer> {
  const radius = AVATAR_SIZE / 2;
  const circle = `<svg width="${AVATAR_SIZE}" height="${AVATAR_SIZE}"><circle cx="${radius}" cy="${radius}" r="${radius}"/></svg>`;
  return sharp(await drawAsset(path, AVATAR_SIZE))
    .composite([{ input: Buffer.from(circle), blend: 'dest-in' }])
    .toBuffer();
}

async function addText(sheet: Sheet, text: string, style: Omit<TextStyle, 'width'>, gap: number): Promise<void> {
  if (!drawable(text)) return;
  const { input, width, height } = await drawText(drawable(text), { ...style, width: TEXT.width });
  sheet.layers.push({ input, left: Math.round((WIDTH - width) / 2), top: sheet.bottom });
  sheet.bottom += height + gap;
}

async function addStars(sheet: Sheet, count: number): Promise<void> {
  const input = await drawAsset('art/star.svg', STAR_SIZE);
  const step = STAR_SIZE + 8;
  for (let index = 0; index < count; index++)
    sheet.layers.push({ input, left: (WIDTH - count * step + 8) / 2 + index * step, top: sheet.bottom });
  sheet.bottom += STAR_SIZE + 32;
}

async function addSkill(sheet: Sheet, { name, level, wording }: RatedSkill): Promise<void> {
  const middle = sheet.bottom + 40;
  sheet.shapes.push(
    box(TEXT.left, sheet.bottom, TEXT.width, 2, UNREACHED),
    ...SKILL_LEVELS.map((each) => box(228 + each * 54, middle - 7, 46, 14, each <= level ? REACHED : UNREACHED)),
  );
  await place(sheet, name, { size: 28, color: INK, width: 186, align: 'left', room: 64 }, TEXT.left, middle);
  await place(sheet, wording, { size: 24, color: MUTED, width: 216, align: 'right', room: 64 }, 450, middle);
  sheet.bottom += 80;
}

async function addInvitation(sheet: Sheet, content: ReportPictureContent, top: number, ink: string): Promise<void> {
  const input = await QRCode.toBuffer(content.link, { width: QR_SIZE, margin: 2, color: { dark: INK } });
  sheet.layers.push({ input, left: CARD.left + CARD.width - QR_SIZE - 24, top: top + (FOOTER_HEIGHT - QR_SIZE) / 2 });
  const beside = { width: 370, align: 'left' } as const;
  await place(sheet, content.offer, { ...beside, size: 32, color: ink, room: 90 }, TEXT.left, top + 84);
  await place(sheet, content.code, { ...beside, size: 26, color: INK, room: 34 }, TEXT.left, top + 164);
  await place(sheet, content.hint, { ...beside, size: 22, color: MUTED }, TEXT.left, top + 208);
}

/** Places text in the column that starts at `left`, centred on `middle`. */
async function place(sheet: Sheet, text: string, style: TextStyle, left: number, middle: number): Promise<void> {
  if (!drawable(text)) return;
  const { input, width, height } = await drawText(drawable(text), style);
  const share = { left: 0, centre: 0.5, right: 1 }[style.align ?? 'centre'];
  sheet.layers.push({
    input,
    left: Math.round(left + (style.width - width) * share),
    top: Math.max(0, Math.round(middle - height / 2)),
  });
}

function box(left: number, top: number, width: number, height: number, fill: string): string {
  return `<rect x="${left}" y="${top}" width="${width}" height="${height}" rx="${Math.min(36, height / 2)}" fill="${fill}"/>`;
}

function shorten(comment: string): string {
  const characters = Array.from(drawable(comment));
  const kept = characters.slice(0, MAX_COMMENT_CHARACTERS).join('');
  return characters.length > MAX_COMMENT_CHARACTERS ? `${kept.replace(/ \w{0,20}$/, '')}…` : kept;
}
