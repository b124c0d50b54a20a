// A pass is the login with which a person enters a room.
import type { Role } from '../../../../../contract/classroom/protocol.ts';
import { isRefusal } from '../../../../shared/api-error.ts';
import { api } from '../../../../shared/api.ts';
import { readStored } from '../../../../shared/storage.ts';

export interface Pass {
  role: Role;
  id: string;
  holder: 'FAMILY' | 'STAFF';
  token: () => string | null;
  /** Called after the server refuses a token. Resolves to true if there is now another to try. */
  renew: (refused: string | null) => Promise<boolean>;
  /** The token for fetching slides. Without it, they are fetched with the family's session. */
  fileToken?: string;
}

export function familyPass(role: Role, id: string): Pass {
  const token = (): string | null => readStored('accessToken') ?? readStored('deviceToken');
  return {
    ...{ role, id, token, holder: 'FAMILY' },
    async renew(refused) {
      // Any call renews a parent's access token. A paired device's never expires.
      if (refused && readStored('accessToken') === refused)
        await api('GET /learn/family', {}).catch((error: unknown) => {
          if (!isRefusal(error, 'UNAUTHENTICATED')) throw error;
        });
      return token() !== null && token() !== refused;
    },
  };
}

export function fixedPass(role: Role, id: string, token: string | null): Pass {
  return {
    ...{ role, id, holder: role === 'PUPIL' ? 'FAMILY' : 'STAFF' },
    token: () => token,
    renew: () => Promise.resolve(false),
    fileToken: token ?? undefined,
  };
}
