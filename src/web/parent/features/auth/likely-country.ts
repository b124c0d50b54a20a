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
