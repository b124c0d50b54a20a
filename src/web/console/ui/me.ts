import { createContext, use } from 'react';
import type { SignedIn } from '../../../contract/api.ts';

export const MeContext = createContext<SignedIn | null>(null);

/** Who is logged in, with her zone and the school's clock. "Today" comes from here, never from the computer. */
export function useMe(): SignedIn {
  const me = use(MeContext);
  if (!me) throw new Error('A screen was drawn before the login.');
  return me;
}
