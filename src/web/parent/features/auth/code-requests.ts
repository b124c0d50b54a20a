// The last code that each form asked for. It is stored, because a phone often reloads the page on the way back
// from the mail app.
import type { CountryCodeEntry } from '../../../../contract/api.ts';
import { CODE_RESEND_SECONDS } from '../../../../contract/field-rules.ts';
import { readEmail, readMobile } from '../../../../contract/typed/addresses.ts';
import { readStoredJson, useStored, writeStored } from '../../../shared/storage.ts';

export type Channel = 'mobile' | 'email';
export type Purpose = 'login' | 'update';
export type FormName = `${Purpose}-${Channel}`;

/** An e-mail address, or a national number and its country. */
export interface Recipient {
  address: string;
  country?: CountryCodeEntry;
}

interface CodeRequest extends Partial<Recipient> {
  /** By the phone's clock, which only has to measure a minute. */
  resendAt: number;
  demoCode?: string;
  /** The `resendAt` of addresses that the form sent to before, by `keyOf`. */
  earlier?: Record<string, number>;
}

/** By then the code has expired, and the address need not be filled in again. */
const REMEMBERED_MS = 10 * 60_000;

export function readCodeRequest(form: FormName): CodeRequest | undefined {
  const request = readAll()[form];
  return request && Date.now() - request.resendAt < REMEMBERED_MS ? request : undefined;
}

/** The wait is per address, as the server's is: a corrected address can be sent to at once. */
export function useCodeRequest(form: FormName, recipient: Recipient): { resendAt?: number; demoCode?: string } {
  useStored('codeRequests');
  const request = readCodeRequest(form);
  if (!request) return {};
  const key = keyOf(recipient);
  return request.address && keyOf(request) === key ? request : { resendAt: request.earlier?.[key] };
}

export function rememberCodeRequest(
  form: FormName,
  request: Recipient & { demoCode?: string },
  waitSeconds = CODE_RESEND_SECONDS,
): void {
  write(form, { ...request, resendAt: Date.now() + waitSeconds * 1000, earlier: waitsOf(form) });
}

/** For a code that has been used. Only a new e-mail address waits out the rest of its minute. */
export function spendCodeRequest(form: FormName): void {
  const resendAt = readCodeRequest(form)?.resendAt;
  write(form, form === 'update-email' && resendAt ? { resendAt, earlier: waitsOf(form) } : undefined);
}

function waitsOf(form: FormName): Record<string, number> {
  const request = readCodeRequest(form);
  const waits = request?.address ? { ...request.earlier, [keyOf(request)]: request.resendAt } : request?.earlier;
  return Object.fromEntries(Object.entries(waits ?? {}).filter(([, resendAt]) => resendAt > Date.now()));
}

/** A key that is the same for every spelling of one address. */
function keyOf({ address = '', country }: Partial<Recipient>): string {
  if (!country) return readEmail(address) ?? '';
  const number = readMobile(address, country.code, [country]);
  return number ? `+${number.countryCode}${number.mobile.replace(/^0/, '')}` : '';
}

function readAll(): Partial<Record<FormName, CodeRequest>> {
  const requests = readStoredJson('codeRequests');
  return typeof requests === 'object' && requests !== null ? requests : {};
}

function write(form: FormName, request: CodeRequest | undefined): void {
  const requests = JSON.stringify({ ...readAll(), [form]: request });
  writeStored({ codeRequests: requests === '{}' ? null : requests });
}
