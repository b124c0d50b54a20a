import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ERROR_STATUS, isErrorCode, type Envelope } from '../../contract/error-codes.ts';
import { DISK_FULL, isDatabaseAway, isTimeout } from '../platform/database/errors.ts';
import { Refusal } from '../platform/refusal.ts';
import { explain } from '../platform/texts/refusals.ts';
import { browserLanguage } from './request.ts';

/** Every failure is answered in the envelope, in the caller's language. */
export function answerFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { refusal, answer } = failureOf(error, request);
  const wait = refusal.data?.retryAfterSeconds;
  if (typeof wait === 'number') void reply.header('retry-after', wait);
  void reply
    .status(ERROR_STATUS[refusal.code])
    .header('cache-control', 'no-store')
    .type('application/json')
    .send(answer);
}

/** Also logs the failure, if it is the server's fault. */
export function failureOf(error: unknown, request: FastifyRequest): { refusal: Refusal; answer: Envelope<never> } {
  const refusal = asRefusal(error);
  if (ERROR_STATUS[refusal.code] >= 500) request.log.error({ err: error }, 'A request failed');
  const message = explain(refusal, request.ctx?.language ?? browserLanguage(request));
  return { refusal, answer: { success: false, message, code: refusal.code, data: refusal.data ?? null } };
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { validation, validationContext = 'body', statusCode = 500, code } = error as Partial<FastifyError>;

  const issue = validation?.[0];
  if (issue) {
    const unknownKeys = (issue.params.keys ?? []) as string[];
    const field =
      [...issue.instancePath.split('/'), ...unknownKeys.slice(0, 1)].filter(Boolean).join('.').slice(0, 60) ||
      validationContext;
    return new Refusal(issue.message && isErrorCode(issue.message) ? issue.message : 'MALFORMED', { field });
  }
  if (statusCode === 413) return new Refusal('TOO_LARGE');
  if (statusCode === 429) return new Refusal('TOO_OFTEN');
  if (statusCode === 403 || statusCode === 404) return new Refusal('NO_SUCH_PATH');
  if (statusCode < 500)
    return new Refusal('MALFORMED', {
      field: statusCode === 415 ? 'Content-Type' : code === 'FST_ERR_BAD_URL' ? 'URL' : 'body',
    });
  if (code === DISK_FULL) return new Refusal('DISK_FULL');
  return new Refusal(isDatabaseAway(error) || isTimeout(error) ? 'UNAVAILABLE' : 'INTERNAL');
}
