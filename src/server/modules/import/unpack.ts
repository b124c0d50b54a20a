import { Unzip, UnzipInflate } from 'fflate';
import { Unreadable } from './findings.ts';

export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
const MAX_PARTS = 1000;
/** Deflate grows at most a thousandfold, so one piece cannot overshoot the limit by much. */
const PIECE_BYTES = 4096;
/** Pictures and the theme do not affect a cell's value, and META-INF belongs to formats other than xlsx. */
const NEEDED_PART = /^(?!META-INF|.*theme[/\\]).*\.xml(\.rels)?$/i;

/**
 * A workbook's parts by name. It counts the bytes that really come out, since the sizes that an archive states may be
 * false.
 */
export function unpack(bytes: Buffer): [name: string, content: Buffer][] {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!NEEDED_PART.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_BYTES || parts.size > MAX_PARTS) throw new Unreadable('workbookTooLarge');
  }
  return [...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]);
}
