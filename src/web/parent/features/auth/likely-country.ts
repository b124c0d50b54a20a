import type { CountryCodeEntry } from '../../../../contract/api.ts';
import { browserZone } from '../../../shared/session.ts';

/** Many phones in these places are set to American English, so their clock is the better clue. */
const REGION_OF_ZONE: Partial<Record<string, string>> = {
  'Asia/Shanghai': 'CN',
  'Asia/Urumqi': 'CN',
  'Asia/Hong_Kong': 'HK',
  'Asia/Macau': 'MO',
  'Asia/Taipei': 'TW',
};

export function likelyCountry(countries: CountryCodeEntry[], known?: string | null): CountryCodeEntry | undefined {
  if (countries.length === 1) return countries[0];
  const region = known ?? REGION_OF_ZONE[browserZone()] ?? navigator.language.toUpperCase().split('-').slice(1).at(-1);
  return countries.find((country) => country.region === region);
}

/** Each of these shares its calling code with smaller places. */
const MAIN_REGIONS = ['US', 'RU', 'IT', 'GB', 'NO', 'AU', 'MA', 'RE', 'SH', 'FI', 'GP', 'CW'];

/** Picks the main country among those that share a calling code. */
export function mainCountry(sharing: CountryCodeEntry[]): CountryCodeEntry | undefined {
  return likelyCountry(sharing) ?? sharing.find(({ region }) => MAIN_REGIONS.includes(region)) ?? sharing[0];
}
