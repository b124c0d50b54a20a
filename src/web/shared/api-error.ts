import type { ErrorCode } from '../../contract/error-codes.ts';
import { m } from './messages.ts';

/** The server's own "no", with a message in the parent's language. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly data: unknown;

  constructor(answer: { code: ErrorCode; message: string; data: unknown }) {
    super(answer.message);
    this.code = answer.code;
    this.data = answer.data;
  }
}

/** No answer, or a broken one. Trying again may help. */
export class ConnectionError extends Error {}

export function isRefusal(error: unknown, code?: ErrorCode): error is Refusal {
  return error instanceof Refusal && (code === undefined || error.code === code);
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal || error instanceof ConnectionError ? error.message : m.error_unexpected();
}
