import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import * as typed from '../../../../contract/typed/addresses.ts';
import { plain } from '../../../../contract/typed/characters.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { emailAddress, mobileAddress, splitMobile, type Address } from '../../accounts/addresses.ts';
import { Unreadable } from '../findings.ts';

/** A shorter number with no + is taken to lack its country code. */
const INTERNATIONAL_DIGITS = 11;

export function readEmail(cell: string): Address {
  const email = typed.readEmail(cell);
  if (!email) throw new Unreadable('badEmail');
  return emailAddress(email);
}

/** Gives the same spelling as a login does, so that the parent finds the account. `home` is the school's country. */
export function readMobile(cell: string, countryCode: string | undefined, home: string | undefined): Address {
  // A spreadsheet may have treated the cell as a number, and given it decimals or commas.
  const shown = withoutExponent(plain(cell)).replace(/^(\d{8,})[.,]0+$/, '$1');
  const text = typed.withoutLayout(shown.replace(/,(?=\d{3}(,|$))/g, ''));
  const [, prefix, digits] = /^(\+|00)?(\d{4,20})$/.exec(text) ?? [];
  if (!digits) throw new Unreadable('badMobile');
  // Trailing zeros are what is left of 1.38123E+10 once the cell is shown as a plain number again.
  if (!prefix && /^\d{11,}$/.test(digits) && digits.endsWith('00000')) throw new Unreadable('roundedMobile');

  const code = plain(countryCode ?? '').replace(/^\D*0*|\D/g, '');
  const readings = prefix ? [digits] : code ? [code + digits] : bareReadings(digits, home);
  const addresses = new Map(readings.flatMap(addressOf).map((address) => [address.value, address]));
  const [first, second] = addresses.values();
  if (!first) throw new Unreadable('badMobile');
  if (second) throw new Unreadable('ambiguousMobile', { first: first.value, second: second.value });
  return first;
}

/** 1.3812345678E+10 has every digit, and 1.38E+10 does not. */
function withoutExponent(text: string): string {
  const [, whole, fraction = '', exponent] = /^\+?(\d)(?:[.,](\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  if (!whole) return text;
  if (fraction.length !== Number(exponent)) throw new Unreadable('roundedMobile');
  return whole + fraction;
}

/**
 * The readings of a number with no +: of the school's own country, of mainland China, or with a + that a spreadsheet
 * dropped.
 */
function bareReadings(digits: string, home: string | undefined): string[] {
  const local = home && isSupportedCountry(home) ? parsePhoneNumberFromString(digits, home) : undefined;
  const readings = local?.isValid() ? [local.number.slice(1)] : [];
  if (home === 'CN' && readings.length > 0) return readings;
  if (typed.readMobile(digits, '86', [])?.mobile === digits) readings.push(`86${digits}`);
  if (digits.length >= INTERNATIONAL_DIGITS) readings.push(digits);
  return readings;
}

function addressOf(digits: string): Address[] {
  const { countryCode, mobile } = splitMobile(`+${digits}`);
  if (!countryCode || !mobile) return [];
  try {
    return [mobileAddress({ countryCode, mobile: `+${digits}` })];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
