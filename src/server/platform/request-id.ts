import { createHash } from 'node:crypto';

/** The id of the record that a request creates, so that a second copy of the request finds it already there. */
export function idOfRequest(requestId: string): string {
  const digest = createHash('sha256').update(requestId).digest('hex');
  return digest.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}
