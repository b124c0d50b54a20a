import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { encodingNamed, ENCODINGS, type Encoding } from '../../../contract/encodings.ts';
import { Unreadable } from './findings.ts';

const CANDIDATES = [...ENCODINGS, 'ascii', 'utf-8-sig', 'utf-16-le', 'utf-16-be'];
/** The detector is certain of Unicode, and scores it at least this. It can only rank the older encodings. */
const PROVEN = 0.8;
const LEAST_CONFIDENCE = 0.05;
const LEAST_LEAD = 1.75;
/**
 * How many bytes outside ASCII the detector needs: with fewer, it confuses the encodings. Windows-1252
 * is never certain, since nearly any bytes fit it and its score comes from the ASCII around the names.
 */
const LEAST_EVIDENCE: Partial<Record<Encoding, number>> = { gb18030: 32, big5: 300 };

/** CSV does not state its encoding. If the detector is not sure, this throws a refusal that asks for it. */
export function detectEncoding(bytes: Buffer): Encoding {
  const options = { includeEncodings: CANDIDATES, maxBytes: bytes.length + 1, ignoreThreshold: true };
  const [best, second] = chardet.detectAll(bytes, options);
  const encoding = encodingNamed(best?.encoding ?? '');
  if (!best || !encoding) throw new Unreadable('notText');
  if (best.confidence >= PROVEN || bytes.length === 0) return encoding;

  const evidence = bytes.reduce((count, byte) => count + (byte >> 7), 0);
  const isSure =
    best.confidence >= Math.max(LEAST_CONFIDENCE, LEAST_LEAD * (second?.confidence ?? 0)) &&
    evidence >= (LEAST_EVIDENCE[encoding] ?? Infinity);
  if (!isSure) throw new Unreadable('unknownEncoding');
  return encoding;
}

export function decode(bytes: Buffer, encoding: Encoding): string {
  return iconv.decode(bytes, encoding);
}
