import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashOf } from '../platform/secrets.ts';

const COMPRESSORS = { br: promisify(brotliCompress), gzip: promisify(gzip) };
type Encoding = keyof typeof COMPRESSORS;

/** A text that seldom changes, with its ETag and compressed forms computed once. */
export interface PreparedText {
  text: string;
  etag: string;
  compressed: Partial<Record<Encoding, Promise<Buffer>>>;
}

export function prepareText(text: string): PreparedText {
  return { text, etag: `W/"${hashOf(text).slice(0, 22)}"`, compressed: {} };
}

/** The browser revalidates on each request, and gets a 304 if its copy is current. */
export async function sendText(
  request: FastifyRequest,
  reply: FastifyReply,
  { text, etag, compressed }: PreparedText,
): Promise<FastifyReply> {
  const vary = [reply.getHeader('vary') ?? [], 'accept-encoding', 'accept-language'].flat().join(', ');
  void reply.headers({ etag, vary, 'cache-control': 'no-cache' });
  if (request.headers['if-none-match']?.includes(etag)) return reply.status(304).send();

  const encoding = negotiate(request.headers['accept-encoding'] ?? '', ['br', 'gzip']);
  if (!encoding) return reply.send(text);
  const bytes = await (compressed[encoding] ??= COMPRESSORS[encoding](text));
  return reply.header('content-encoding', encoding).send(bytes);
}
