import { createHash, randomBytes, randomInt } from 'node:crypto';

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}
