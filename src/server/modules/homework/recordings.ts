import { Refusal } from '../../platform/refusal.ts';

/** Safari records MP4, Firefox WebM, and Chrome either. `sound` marks a sound track, which a HEIC photo lacks. */
const FORMATS = [
  { contentType: 'audio/mp4', offset: 4, signature: Buffer.from('ftyp'), sound: 'soun' },
  { contentType: 'audio/webm', offset: 0, signature: Buffer.from('1a45dfa3', 'hex'), sound: 'A_OPUS' },
];

/** Finds a recording's type from its bytes, never from what its sender calls it. The server decodes no sound. */
export function typeOfRecording(upload: Buffer): string {
  const format = FORMATS.find(
    ({ offset, signature, sound }) =>
      upload.subarray(offset, offset + signature.length).equals(signature) && upload.includes(sound),
  );
  if (!format) throw new Refusal('HOMEWORK_NOT_A_RECORDING');
  return format.contentType;
}
