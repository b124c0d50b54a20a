import library, { type ColorInstance } from '@img/colour';
import type { Shades } from '../../contract/api.ts';

/** A colour in OKLCH, where changing the lightness leaves the hue alone. */
type Oklch = [lightness: number, chroma: number, hue: number];

// The library's types leave OKLCH out, and describe an ES module where it is CommonJS.
const Color = library as unknown as { (hex: string): ColorInstance; oklch: (...parts: Oklch) => ColorInstance };
const toOklch = (color: ColorInstance): Oklch =>
  (color as unknown as { oklch: () => ColorInstance }).oklch().array() as Oklch;

interface Bounds {
  /** WCAG's relative luminance, on which alone contrast depends. */
  luminance: [least: number, most: number];
  maxChroma: number;
}

/**
 * The bounds follow from the backgrounds and texts that each shade meets. tests/rules/shades.test.ts lists those pairs.
 */
const BOUNDS: Record<Exclude<keyof Shades, 'base'>, Bounds> = {
  ink: { luminance: [0, 0.144], maxChroma: 40 },
  deep: { luminance: [0, 0.08], maxChroma: 40 },
  tint: { luminance: [0.85, 0.9], maxChroma: 5 },
  glow: { luminance: [0.6, 0.74], maxChroma: 18 },
  darkInk: { luminance: [0.43, 0.75], maxChroma: 17 },
  darkTint: { luminance: [0.024, 0.032], maxChroma: 6 },
  darkFill: { luminance: [0.172, 0.182], maxChroma: 40 },
};

let latest: Shades | undefined;

/** Each shade keeps the colour's hue, and is as near to it as contrast allows. */
export function shadesOf(base: string): Shades {
  if (latest?.base !== base) {
    const shades = Object.entries(BOUNDS).map(([name, bounds]) => [name, nearestWithin(Color(base), bounds)]);
    latest = { base, ...Object.fromEntries(shades) } as Shades;
  }
  return latest;
}

function nearestWithin(color: ColorInstance, { luminance: [least, most], maxChroma }: Bounds): string {
  const [, chroma, hue] = toOklch(color);
  const luminance = color.luminosity();
  if (luminance >= least && luminance <= most && chroma <= maxChroma) return color.hex();

  // The search approaches the nearer bound from within, so rounding cannot carry the result past it.
  const isFromAbove = luminance < (least + most) / 2;
  const target = Math.min(Math.max(luminance, least), most);
  const shadeAt = (lightness: number): ColorInstance => displayable([lightness, Math.min(chroma, maxChroma), hue]);
  let [darker, lighter] = [0, 100];
  while (lighter - darker > 0.02) {
    const middle = (darker + lighter) / 2;
    if (shadeAt(middle).luminosity() < target) darker = middle;
    else lighter = middle;
  }
  return shadeAt(isFromAbove ? lighter : darker).hex();
}

/** Reduces the chroma until a screen can show the colour. Clipping a channel instead would change the hue. */
function displayable([lightness, chroma, hue]: Oklch): ColorInstance {
  const color = Color.oklch(lightness, chroma, hue).rgb();
  const isClipped = color.array().some((channel) => channel <= 0 || channel >= 255);
  return isClipped && chroma > 0 ? displayable([lightness, Math.max(0, chroma - 0.25), hue]) : color.round();
}
