// Text and art for the pictures that parents share. It loads sharp, so import it on first use.
import sharp from 'sharp';
import { EDITIONS } from '../../../contract/editions.ts';
import { trimText } from '../../../contract/typed/characters.ts';
import { assetPath } from '../../platform/assets.ts';
import { escapeMarkup } from '../../platform/texts/markup.ts';

export const EDITION_SHADES = { tint: '#FFEFCC', glow: '#FFD875', ink: EDITIONS.school.brandColor };
export const INK = '#211F35';
export const MUTED = '#625F75';

const MIN_TEXT_SIZE = 20;

/** sharp draws text only from a TTF or OTF file. Given a WOFF, it draws boxes and says nothing. */
const LATIN = { family: 'Nunito ExtraBold', file: assetPath('fonts/nunito-extrabold.ttf') };
const CHINESE = { family: 'Chalkbird Poster Sans Bold', file: assetPath('fonts/poster-sans-bold.otf') };

/** The Latin font has no characters beyond these. The Chinese one also has kana, Greek and Cyrillic. */
const IN_LATIN_FONT = /^[\n -~\u00a0-\u0132\u0134-\u017e–—‘’“”•…]*$/;
/** Neither font has emoji, and a server may have no other font. */
const EMOJI = /\p{Extended_Pictographic}\ufe0f|\p{Emoji_Presentation}|\p{Default_Ignorable_Code_Point}/gu;
/** White space, and the characters that Pango's markup may not hold. */
const SPACING = /[\s\p{Cc}\p{Noncharacter_Code_Point}]+/gu;

export interface Drawn {
  input: Buffer;
  width: number;
  height: number;
}

export interface TextStyle {
  size: number;
  color: string;
  /** The text wraps at this width. */
  width: number;
  align?: 'left' | 'centre' | 'right';
  /** The text shrinks until it is no taller than this. */
  room?: number;
}

/**
 * A user's text as one paragraph, without the characters that the fonts lack. The result may be empty, which cannot be
 * drawn.
 */
export function drawable(text: string): string {
  return trimText(text.normalize('NFC').replace(EMOJI, '').replace(SPACING, ' '));
}

/**
 * sharp remembers a font that it has drawn with. With both loaded, each supplies what the other lacks in a mixed name.
 */
export async function loadFonts(): Promise<void> {
  for (const { family, file } of [LATIN, CHINESE])
    await sharp({ text: { text: 'a', font: family, fontfile: file } })
      .raw()
      .toBuffer();
}

/** Escapes the text, since sharp reads it as markup. */
export async function drawText(text: string, style: TextStyle): Promise<Drawn> {
  const { size, color, width, align = 'centre', room = Infinity } = style;
  const font = IN_LATIN_FONT.test(text) ? LATIN : CHINESE;
  const { data, info } = await sharp({
    text: {
      text: `<span foreground="${color}">${escapeMarkup(text)}</span>`,
      font: `${font.family} ${size}`,
      fontfile: font.file,
      width,
      wrap: 'word-char',
      align,
      rgba: true,
    },
  })
    .png()
    .toBuffer({ resolveWithObject: true });
  if (info.height > room && size > MIN_TEXT_SIZE) return drawText(text, { ...style, size: size - 4 });
  return { input: data, width: info.width, height: info.height };
}

/** Draws an SVG under assets/ as a square. */
export function drawAsset(path: string, size: number): Promise<Buffer> {
  return sharp(assetPath(path), { density: 600 }).resize(size).png().toBuffer();
}
