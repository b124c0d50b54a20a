import type { FastifyRequest } from 'fastify';
import type { Language } from '../../contract/enums.ts';
import type { ErrorCode } from '../../contract/error-codes.ts';
import { MAX_AVATAR_BYTES } from '../../contract/field-rules.ts';
import { languageOf, matchLocale } from '../../contract/languages.ts';
import { Refusal } from '../platform/refusal.ts';

export interface UploadLimit {
  bytes: number;
  refusal: ErrorCode;
}

const PHOTO_LIMIT: UploadLimit = { bytes: MAX_AVATAR_BYTES - 1, refusal: 'AVATAR_TOO_LARGE' };

export function browserLanguage(request: FastifyRequest): Language {
  const offers = (request.headers['accept-language'] ?? '').split(',').map((offer) => {
    const [tag = '', weight = '1'] = offer.split(/\s*;\s*q=/);
    return { tag, weight: Number(weight) };
  });
  const tags = offers
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
  return languageOf(matchLocale(tags));
}

/** The multipart field `file`. */
export async function readUpload(request: FastifyRequest, limit = PHOTO_LIMIT): Promise<Buffer> {
  try {
    const part = await request.file({
      limits: { fileSize: limit.bytes, files: 1, fields: 5, fieldSize: 1000 },
    });
    if (part?.fieldname === 'file') return await part.toBuffer();
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) throw new Refusal(limit.refusal);
  }
  throw new Refusal('MALFORMED', { field: 'file' });
}
