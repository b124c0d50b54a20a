import type { ReactNode } from 'react';

export function MeScreen(): ReactNode {
  return null;
}
