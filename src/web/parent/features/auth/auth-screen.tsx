import type { ReactNode } from 'react';

export function AuthScreen(): ReactNode {
  return null;
}
