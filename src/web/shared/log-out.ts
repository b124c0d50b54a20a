import { api } from './api.ts';
import { clearStored, readStored } from './storage.ts';

/** This device forgets the session at once, whether or not the server can be told. */
export function logOut(): void {
  const refreshToken = readStored('refreshToken');
  if (refreshToken) api('POST /parent/auth/logout', { refreshToken }).catch(() => undefined);
  clearStored();
}
