import type { ReactNode } from 'react';

export function NotFoundScreen(): ReactNode {
  return null;
}
