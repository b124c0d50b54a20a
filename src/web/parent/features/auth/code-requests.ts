// The last code that each form asked for. It is stored, because a phone often reloads the page on the way back
// from the mail app.
import type { CountryCodeEntry } from '../../../../contract/api.ts';
import { CODE_RESEND_SECONDS } from '../../../../contract/field-rules.ts';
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
}

/** By then the code has expired, and the address need not be filled in again. */
const REMEMBERED_MS = 10 * 60_000;

export function readCodeRequest(form: FormName): CodeRequest | undefined {
  const request = readAll()[form];
  return request && Date.now() - request.resendAt < REMEMBERED_MS ? request : undefined;
}

export function useCodeRequest(form: FormName): CodeRequest | undefined {
  useStored('codeRequests');
  return readCodeRequest(form);
}

export function rememberCodeRequest(
  form: FormName,
  request: Omit<CodeRequest, 'resendAt'>,
  waitSeconds = CODE_RESEND_SECONDS,
): void {
  write(form, { ...request, resendAt: Date.now() + waitSeconds * 1000 });
}

/** For a code that has been used. Only a new e-mail address waits out the rest of its minute. */
export function spendCodeRequest(form: FormName): void {
  const resendAt = readCodeRequest(form)?.resendAt;
  write(form, form === 'update-email' && resendAt ? { resendAt } : undefined);
}

function readAll(): Partial<Record<FormName, CodeRequest>> {
  const requests = readStoredJson('codeRequests');
  return typeof requests === 'object' && requests !== null ? requests : {};
}

function write(form: FormName, request: CodeRequest | undefined): void {
  const requests = JSON.stringify({ ...readAll(), [form]: request });
  writeStored({ codeRequests: requests === '{}' ? null : requests });
}
