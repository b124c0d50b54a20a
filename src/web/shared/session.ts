import type { Login, SessionParent } from '../../contract/api.ts';
import { readStored, readStoredJson, useStored, writeStored } from './storage.ts';

export function isLoggedIn(): boolean {
  return readStored('accessToken') !== null;
}

export function useLoggedIn(): boolean {
  return useStored('accessToken') !== null;
}

export function storedParent(): Partial<SessionParent> {
  const parent = readStoredJson('parent');
  return typeof parent === 'object' && parent !== null ? parent : {};
}

export function storeSession({ parent, accessToken, refreshToken }: Required<Login>): void {
  writeStored({ parent: serialize(parent), refreshToken, accessToken });
}

export function storeParent(parent: SessionParent): void {
  if (isLoggedIn() && serialize(parent) !== readStored('parent')) writeStored({ parent: serialize(parent) });
}

/** For a session that the server has ended. Her language and theme stay, for the login page. */
export function dropSession(): void {
  writeStored({ locale: storedParent().locale ?? null, accessToken: null, refreshToken: null, parent: null });
}

export function browserZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

function serialize({ id, nickname, locked, complete, locale, zoneId }: SessionParent): string {
  return JSON.stringify({ id, nickname, locked, complete, locale, zoneId });
}
