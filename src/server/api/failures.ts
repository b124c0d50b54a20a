import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ERROR_STATUS, isErrorCode, type Envelope } from '../../contract/error-codes.ts';
import { Refusal } from '../platform/refusal.ts';
import { explain } from '../platform/texts/refusals.ts';
import { browserLanguage } from './request.ts';

/** Lost connections, and PostgreSQL's own "shutting down", "starting up", "too many clients" and two timeouts. */
const DATABASE_AWAY =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|57P0\d|08\w{3}|53300|55P03|25P03)$|^Connection terminated|not queryable|timeout exceeded when trying to connect/;

/** Every failure leaves in the envelope, in the asker's language. */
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

/** It logs a failure that is ours. */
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
  return new Refusal(isDatabaseAway(error) ? 'UNAVAILABLE' : 'INTERNAL');
}

function isDatabaseAway(error: unknown): boolean {
  const { code, syscall, message = '' } = error as Partial<NodeJS.ErrnoException>;
  // A stopped PostgreSQL takes its socket's file away. Any other missing file is a fault of ours.
  return code === 'ENOENT' ? syscall === 'connect' : DATABASE_AWAY.test(code ?? message);
}
