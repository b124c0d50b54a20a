import type { ReactNode } from 'react';

export function SupplementScreen(): ReactNode {
  return null;
}
