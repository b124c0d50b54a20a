import type { Input } from '../../../../contract/api.ts';
import type { Recipient } from './code-requests.ts';

/** An address, and the one-time code that proves ownership of it. */
export interface Proof extends Recipient {
  otp: string;
}

export function emailProof({ address, otp }: Proof): Input<'PUT /parent/updateEmail'> {
  return { email: address, otp };
}

export function mobileProof({ address, country, otp }: Proof): Input<'PUT /parent/updateMobile'> {
  return { region: country?.region, countryCode: country?.code ?? '', mobile: address, otp };
}
