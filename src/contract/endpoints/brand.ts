import { z } from 'zod';

/** Each is `#1A2B3C`. Those without `dark` are the light theme's. */
const shades = z.object({
  /** The colour as it was chosen. No text is ever drawn in it or on it. */
  base: z.string(),
  /** Text and icons, and shapes that carry white text. */
  ink: z.string(),
  /** The console's links, and its pressed buttons. */
  deep: z.string(),
  /** A background for text. */
  tint: z.string(),
  /** A background for pictures, and for text in `deep`. */
  glow: z.string(),
  darkInk: z.string(),
  darkTint: z.string(),
  /** Shapes that carry white text. */
  darkFill: z.string(),
});
export type Shades = z.infer<typeof shades>;

/** Where the name, the logo or the shades are null, the edition's apply. */
export const brand = z.object({
  names: z.object({ en: z.string(), 'zh-CN': z.string(), 'zh-TW': z.string() }).nullable(),
  /** The size is that at which it is shown. `icon` is a square picture's URL. */
  logo: z.object({ url: z.string(), width: z.number(), height: z.number(), icon: z.string() }).nullable(),
  shades: shades.nullable(),
  companyName: z.string().nullable(),
  icpNumber: z.string().nullable(),
});
export type Brand = z.infer<typeof brand>;

/** What the server writes into each page, for the first paint. A page from another host has none of it. */
export interface PageData {
  brand: Brand;
}
