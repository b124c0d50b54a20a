import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Envelope } from '../../contract/error-codes.ts';
import { PROGRESS_TYPE, type Progress } from '../../contract/progress.ts';
import { failureOf } from './failures.ts';

/**
 * Streams progress in the call's own answer. A second call could not ask for it, since the embedded database's one
 * connection is busy. The status is sent before the outcome is known, so only the envelope reports a failure.
 */
export async function streamProgress(
  request: FastifyRequest,
  reply: FastifyReply,
  work: (onProgress: (progress: Progress) => void) => Promise<Envelope<unknown>>,
): Promise<void> {
  // Bypass the compressor and any proxy's buffer, which would hold the lines back.
  void reply.type(PROGRESS_TYPE).header('x-accel-buffering', 'no').hijack();
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value !== undefined) reply.raw.setHeader(name, value);

  const envelope = await work((progress) => reply.raw.write(`${JSON.stringify(progress)}\n`)).catch(
    (error: unknown) => failureOf(error, request).answer,
  );
  reply.raw.end(JSON.stringify(envelope));
}
