import type { default as Sharp } from 'sharp';
import { Refusal } from './refusal.ts';

/**
 * A limit on the uploads that waiting drawings hold. Each counts as at least 100 kB, which also limits their number.
 */
const MAX_WAITING_BYTES = 24_000_000;
const LEAST_BYTES = 100_000;

let lastTurn: Promise<unknown> = Promise.resolve();
let waitingBytes = 0;

/** A small file can unpack to over 100 MB of pixels, so a process draws one picture at a time. */
export function drawInTurn<Result>(draw: (sharp: typeof Sharp) => Promise<Result>, uploadBytes = 0): Promise<Result> {
  const bytes = Math.max(uploadBytes, LEAST_BYTES);
  if (waitingBytes + bytes > MAX_WAITING_BYTES)
    return Promise.reject(new Refusal('TOO_OFTEN', { retryAfterSeconds: 10 }));
  waitingBytes += bytes;
  const turn = lastTurn.then(async () => {
    // Loaded on first use: sharp would slow every start.
    const { default: sharp } = await import('sharp');
    // sharp's cache would keep the last pictures' pixels, and no picture is drawn twice.
    sharp.cache(false);
    return draw(sharp);
  });
  lastTurn = turn.catch(() => undefined).finally(() => (waitingBytes -= bytes));
  return turn;
}
