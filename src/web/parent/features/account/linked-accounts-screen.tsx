import type { ReactNode } from 'react';

export function LinkedAccountsScreen(): ReactNode {
  return null;
}
