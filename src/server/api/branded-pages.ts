import type { PageData } from '../../contract/api.ts';
import type { Language } from '../../contract/enums.ts';
import { brandOf, logoUrl } from '../platform/brand.ts';
import type { Settings } from '../platform/settings.ts';
import { escapeMarkup } from '../platform/texts/markup.ts';

/** Replaces the edition's name, logo and colour in a built file with the school's. */
export type Branding = (built: string, settings: Settings, language: Language) => string;

export const brandPage: Branding = (built, settings, language) => {
  const data: PageData = { brand: brandOf(settings) };
  const name = data.brand.names?.[language];
  const { logo } = settings;
  // Each pattern matches just the part to replace. Where there is no value, the edition's stays.
  const parts: [RegExp, string | null | undefined][] = [
    [/(?<=<title>)[^<]*/, name && escapeMarkup(name)],
    [/(?<=name="apple-mobile-web-app-title" content=")[^"]*/, name && escapeMarkup(name)],
    [/(?<=rel="icon" href=")[^"]*/, data.brand.logo?.icon],
    [/(?<=rel="apple-touch-icon" href=")[^"]*/, logo && logoUrl(logo.imageId, 'icon-180')],
    // A block of JSON is never run, so the content security policy need not name it.
    [/(?<=id="page-data">)[^<]*/, JSON.stringify(data).replaceAll('<', '\\u003c')],
  ];
  return parts.reduce((html, [pattern, value]) => (value ? html.replace(pattern, () => value) : html), built);
};

export const brandManifest: Branding = (built, settings, language) => {
  const name = brandOf(settings).names?.[language];
  const { logo, color } = settings;
  const manifest = JSON.parse(built) as { icons: { sizes: string; purpose: string }[] };
  return JSON.stringify({
    ...manifest,
    ...(name && { name, short_name: name }),
    ...(color && { theme_color: color }),
    ...(logo && {
      icons: manifest.icons.map((icon) => ({
        ...icon,
        src: logoUrl(logo.imageId, `${icon.purpose === 'maskable' ? 'maskable' : 'icon'}-${parseInt(icon.sizes)}`),
      })),
    }),
  });
};
