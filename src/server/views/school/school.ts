import type { CountryCodeEntry, NamedZone, School } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { PUBLIC_RULES } from '../../../contract/school-rules.ts';
import { COUNTRY_CODES } from '../../modules/accounts/addresses.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { isConfigured } from '../../modules/notices/account-messages.ts';
import { DEMO_FAMILY_EMAIL } from '../../modules/school/school.ts';
import { DEMO_STAFF } from '../../modules/staff/staff.ts';
import { brandOf } from '../../platform/brand.ts';
import type { Browser } from '../../platform/browser.ts';
import type { Context } from '../../platform/context.ts';
import { defaultProvider, listOffered } from '../../platform/payments/providers.ts';
import { say } from '../../platform/texts/localized.ts';
import { cityOf, keywordsOf, listZones } from '../../platform/zone-names.ts';
import { formatInstant } from '../../platform/zones.ts';

export function viewSchool(
  ctx: Context,
  language: Language,
  browser: Browser,
  zoneId: string | undefined,
): Omit<School, 'advisor'> {
  const { name, zoneId: schoolZone, currency } = ctx.settings;
  return {
    name: say(name, language),
    brand: brandOf(ctx.settings),
    now: formatInstant(ctx.now, zoneId ?? schoolZone),
    // The demo's staff are not offered once mail is set up: codes then go by mail, which an invented address cannot
    // receive.
    demo: ctx.isDemo ? { familyEmail: DEMO_FAMILY_EMAIL, staff: ctx.mail ? [] : [...DEMO_STAFF] } : null,
    channels: { email: ctx.isDemo || isConfigured(ctx, 'email'), mobile: ctx.isDemo || isConfigured(ctx, 'mobile') },
    wechatLogin: ctx.wechat ? 'WECHAT' : ctx.isDemo ? 'SANDBOX' : 'NONE',
    payments: defaultProvider(ctx) ?? 'NONE',
    providers: listOffered(ctx),
    providersInBrowser: listOffered(ctx, browser),
    currency,
    rules: {
      ...(Object.fromEntries(PUBLIC_RULES.map((rule) => [rule, ctx.settings[rule]])) as School['rules']),
      listPrice: fromHundredths(ctx.settings.listPrice),
      scholarship: fromHundredths(ctx.settings.scholarship),
      referralReward: fromHundredths(ctx.settings.referralReward),
    },
  };
}

export function viewCountryCodes(ctx: Context, language: Language): CountryCodeEntry[] {
  const nameOf = regionNames(language);
  const { compare } = new Intl.Collator(language);
  const served = COUNTRY_CODES.filter(({ region }) => ctx.sms?.countries.includes(region) ?? true);
  return served
    .map(({ region, code }) => ({ region, code, country: nameOf(region) }))
    .sort((a, b) => compare(a.country, b.country));
}

export function viewNamedZones(ctx: Context, language: Language): NamedZone[] {
  const nameOf = regionNames(language);
  const inEnglish = regionNames('en');
  return [...listZones()].map(([zoneId, regions]) => ({
    zoneId,
    city: cityOf(zoneId, language),
    country: regions.slice(0, 1).map(nameOf).join(''),
    offset: formatInstant(ctx.now, zoneId).slice(19),
    keywords: [keywordsOf(zoneId), ...new Set([...regions.map(nameOf), ...regions.map(inEnglish)])].join(' '),
  }));
}

function regionNames(language: Language): (region: string) => string {
  const names = new Intl.DisplayNames(language, { type: 'region' });
  return (region) => names.of(region) ?? region;
}
