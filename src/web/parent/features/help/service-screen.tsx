import type { ReactNode } from 'react';

export function ServiceScreen(): ReactNode {
  return null;
}
