import { plain } from './characters.ts';

const MAX_TYPED_LENGTH = 100;
const HEX = /^(?:#|0x)?([\da-f]{3}|[\da-f]{6})$/;
const RGB = /^(?:rgb)?\s*\(?\s*(\d{1,3})[\s,、]+(\d{1,3})[\s,、]+(\d{1,3})\s*\)?$/;
/** A filing such as 京ICP备12345678号-1, or a licence such as 浙B2-20080101. */
const ICP_NUMBER = /^\p{Script=Han}(ICP[备備证證]\d{4,14}|([A-Z]\d?[.-]){1,3}\d{4,14})[号號]?(-\d{1,4}[A-Z]?)?$/u;

/**
 * A colour as `#1A2B3C`. It reads hex of three or six digits, with or without the hash, and red, green and blue in
 * decimal.
 */
export function readColor(typed: string): string | undefined {
  if (typed.length > MAX_TYPED_LENGTH) return undefined;
  const text = plain(typed).toLowerCase().replace(/;$/, '');
  const digits = HEX.exec(text.replace(/^#\s+/, '#'))?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`.toUpperCase();

  const channels = RGB.exec(text)?.slice(1).map(Number);
  if (!channels || channels.some((channel) => channel > 255)) return undefined;
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`.toUpperCase();
}

/** An ICP number without spaces, or a label such as 备案号： that was copied with it. */
export function readIcpNumber(typed: string): string | undefined {
  if (typed.length > MAX_TYPED_LENGTH) return undefined;
  const text = plain(typed)
    .replace(/^.*:|\s/g, '')
    .toUpperCase();
  return ICP_NUMBER.test(text) ? text : undefined;
}
