import { plain } from './characters.ts';

const MAILBOX = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*$/;
const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/;
const CHINA = '86';

/** An e-mail address in lower case, without the `mailto:` or the `Name <…>` that a mail program copies with it. */
export function readEmail(typed: string): string | undefined {
  const email = plain(typed)
    .toLowerCase()
    .replace(/^mailto:|^[^<>@]*<(?=.*>$)|>$/g, '')
    .trim();
  const [mailbox = '', domain = '', ...rest] = email.split('@');
  const fits = rest.length === 0 && mailbox.length <= 64 && domain.length <= 189;
  return fits && MAILBOX.test(mailbox) && DOMAIN.test(domain) ? email : undefined;
}

/** A one-time code. */
export function readCode(typed: string): string | undefined {
  return /^\d{6}$/.exec(plain(typed).replace(/[\s-]/g, ''))?.[0];
}

export function readPromoteCode(typed: string): string | undefined {
  return /^\w{1,32}$/.exec(plain(typed).toUpperCase())?.[0];
}

/**
 * A phone number without its layout, such as spaces and dashes. Anything else that was typed stays, for the caller to
 * refuse.
 */
export function withoutLayout(typed: string): string {
  return plain(typed).replace(/^tel:|[\s()./-]/gi, '');
}

/** A number to call back on: any country, landlines too. It keeps its layout, since people read it. */
export function readPhone(typed: string): string | undefined {
  return /^\+?\d{7,15}$/.test(withoutLayout(typed)) ? plain(typed).replace(/^tel: */i, '') : undefined;
}

/** Reads `86`, also from `+86` or `0086`. */
export function readCountryCode(typed: string): string | undefined {
  return /^(?:\+|00)?([1-9]\d{0,2})$/.exec(plain(typed).replace(/[ ()]/g, ''))?.[1];
}

/** The digits of a number that brings its own country code, after `+` or `00`. */
export function internationalDigits(typed: string): string | undefined {
  return /^(?:\+|00)(\d+)$/.exec(withoutLayout(typed))?.[1];
}

/**
 * A number's own country code, which must be one of `countries`, wins over the one that was chosen beside it.
 * The check is exact for mainland China. Elsewhere it is of the shape alone, and the server has the last word.
 */
export function readMobile(
  typed: string,
  chosenCode: string | undefined,
  countries: readonly { code: string }[],
): { countryCode: string; mobile: string } | undefined {
  const whole = internationalDigits(typed);
  // No calling code is the start of another.
  const countryCode = whole ? countries.find(({ code }) => whole.startsWith(code))?.code : chosenCode;
  if (!countryCode) return undefined;
  const national = whole?.slice(countryCode.length) ?? withoutLayout(typed);
  const mobile = (countryCode === CHINA ? /^(?:86)?0?(1[3-9]\d{9})$/ : /^(\d{4,15})$/).exec(national)?.[1];
  return mobile ? { countryCode, mobile } : undefined;
}
