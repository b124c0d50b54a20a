import type { ReactNode } from 'react';

export function InviteScreen(): ReactNode {
  return null;
}
