import type { Brand } from '../../contract/api.ts';
import { EDITIONS } from '../../contract/editions.ts';
import { LANGUAGES } from '../../contract/enums.ts';
import type { Settings } from './settings.ts';
import { shadesOf } from './shades.ts';
import { say } from './texts/localized.ts';

/** In CSS pixels. */
export const LOGO_HEIGHT = 44;

/** `mark` stands beside the school's name. The rest are square, and that many pixels wide. */
export const LOGO_FORMS = [
  'mark',
  'icon-64',
  'icon-180',
  'icon-192',
  'icon-512',
  'maskable-192',
  'maskable-512',
] as const;
export type LogoForm = (typeof LOGO_FORMS)[number];

export type Logo = NonNullable<Settings['logo']>;

export function logoUrl(imageId: string, form: string): string {
  return `/api/logos/${imageId}/${form}.png`;
}

/** The school's name, logo and colours, for every page, mail and picture that shows them. */
export function brandOf({ name, logo, color, companyName, icpNumber }: Settings): Brand {
  const isNamed = LANGUAGES.some((language) => say(name, language) !== EDITIONS.school.name);
  return {
    names: isNamed ? { en: name.en, 'zh-CN': say(name, 'zh-CN'), 'zh-TW': say(name, 'zh-TW') } : null,
    logo: logo && {
      url: logoUrl(logo.imageId, 'mark'),
      width: logo.width,
      height: LOGO_HEIGHT,
      icon: logoUrl(logo.imageId, 'icon-64'),
    },
    shades: color ? shadesOf(color) : null,
    companyName,
    icpNumber,
  };
}
