import type { ReactNode } from 'react';

export function ConsumesScreen(): ReactNode {
  return null;
}
