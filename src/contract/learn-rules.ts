// The learning center's plain rules, for the browser and the server.
import { plain } from './typed/characters.ts';

/** Longer than a login code, so that neither can be mistaken for the other. */
export const PAIRING_CODE_DIGITS = 8;

/** A device says which of these kinds it is. It never names itself, since a stranger could choose that name. */
export const DEVICE_KINDS = ['IPAD', 'TABLET', 'PHONE', 'COMPUTER'] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

export function readPairingCode(typed: string): string | undefined {
  const digits = plain(typed).replace(/[\s-]/g, '');
  return digits.length === PAIRING_CODE_DIGITS && /^\d+$/.test(digits) ? digits : undefined;
}
