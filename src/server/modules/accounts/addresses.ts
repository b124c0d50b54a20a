import { getCountries, getCountryCallingCode, parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { readMobile } from '../../../contract/typed/addresses.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Channel } from '../notices/account-messages.ts';

/** An address in its one stored spelling: e-mail in lower case, a mobile number as E.164. */
export interface Address {
  channel: Channel;
  value: string;
  region?: string;
}

export const COUNTRY_CODES = getCountries().map((region) => ({ region, code: getCountryCallingCode(region) }));

export function emailAddress(email: string): Address {
  return { channel: 'email', value: email };
}

/** `region` only tells apart the countries that share a code, such as the US and Canada. */
export function mobileAddress(typed: { countryCode: string; mobile: string; region?: string }): Address {
  if (!COUNTRY_CODES.some(({ code }) => code === typed.countryCode)) throw new Refusal('COUNTRY_CODE_REQUIRED');
  const { countryCode, mobile } = readMobile(typed.mobile, typed.countryCode, COUNTRY_CODES) ?? {};
  if (!mobile) throw new Refusal('INVALID_MOBILE');

  // Chinese numbers get only a loose check, so that a new range of numbers is not turned away.
  if (countryCode === '86') return { channel: 'mobile', value: `+86${mobile}`, region: 'CN' };
  const number = parsePhoneNumberFromString(mobile, { defaultCallingCode: countryCode });
  if (!number?.isValid() || number.countryCallingCode !== countryCode) throw new Refusal('INVALID_MOBILE');
  const chosen = COUNTRY_CODES.find(({ code, region }) => code === countryCode && region === typed.region);
  return { channel: 'mobile', value: number.number, region: chosen?.region ?? number.country };
}

export function splitMobile(e164: string | null): { countryCode: string | null; mobile: string | null } {
  // No calling code is the start of another.
  const code = COUNTRY_CODES.find((country) => e164?.startsWith(`+${country.code}`))?.code;
  return e164 && code
    ? { countryCode: code, mobile: e164.slice(code.length + 1) }
    : { countryCode: null, mobile: e164 };
}
